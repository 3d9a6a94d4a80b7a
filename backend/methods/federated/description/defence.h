#pragma once

#include "experiment/experiment.h"

#include <optional>

namespace paceline {

enum class AggregationRule { Mean, Median, TrimmedMean, MultiKrum, CentredClipping };

namespace keys::federated {
constexpr ChoiceKey<AggregationRule> aggregation{"federated.aggregation"};
constexpr RealKey assumedHostile{"federated.assumed_hostile"};
constexpr RealKey radius{"federated.radius"};
constexpr IntegerKey bucketSize{"federated.bucket_size"};
} // namespace keys::federated

/// How the server combines updates that it does not trust.
struct Defence {
    AggregationRule rule = AggregationRule::Mean;
    /// The share of a round's clients that it allows for.
    double hostileShare = 0;
    std::optional<double> radius;
    std::size_t bucketSize = 1;
    std::uint64_t seed = 0;

    static Defence of(const Experiment& experiment);
};

std::vector<Option> defenceOptions();

} // namespace paceline
