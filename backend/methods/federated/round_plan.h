#pragma once

#include "methods/federated/description/keys.h"
#include "methods/federated/federation.h"

namespace paceline {

struct Participant {
    int client = 0;
    std::int64_t steps = 0;
    /// Not yet divided by the round's total.
    double weight = 0;
    bool dropsOut = false;
};

/// Decides who takes part in a round and for how long, from the seed and the round's number alone.
class RoundPlanner {
public:
    RoundPlanner(const Experiment& experiment, const Federation& federation);

    /// The longest work first, which keeps every worker busy to the end. Updates are summed in this order.
    [[nodiscard]] std::vector<Participant> plan(std::int64_t round) const;
    [[nodiscard]] Participant participant(int client, std::int64_t round) const;

private:
    std::uint64_t seed_;
    std::vector<std::int64_t> rows_;
    std::int64_t perRound_;
    std::int64_t batchSize_;
    bool countsSteps_;
    Reals work_;
    std::int64_t mostSteps_;
    Weighting weighting_;
    double dropout_;
};

} // namespace paceline
