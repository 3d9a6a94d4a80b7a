#pragma once

#include "updates/update.h"

#include <memory>
#include <optional>

namespace paceline {

/// Combines a round's updates, which come in a fixed order. One may be folded in as it comes, or kept until the end.
class Aggregation {
public:
    virtual ~Aggregation() = default;

    virtual void add(Update update) = 0;
    /// Ends the round. Nothing if it had no update.
    virtual std::optional<Aggregate> finish() = 0;
};

/// The mean by the clients' weights. With `perStep` it is that of each change over its steps, times the mean steps.
std::unique_ptr<Aggregation> makeWeightedMean(bool perStep);

bool isFinite(const Update& update);

} // namespace paceline
