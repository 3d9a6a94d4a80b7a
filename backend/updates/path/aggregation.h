#pragma once

#include "base/snapshot.h"
#include "updates/update.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace paceline {

/// Combines a round's updates, which come in a fixed order. One may be folded in as it comes, or kept until the end.
class Aggregation {
public:
    virtual ~Aggregation() = default;

    virtual void add(Update update) = 0;
    /// Asked once all have been added, again and again while it waits for another program.
    virtual bool isReady() { return true; }
    /// Ends the round that follows `round` earlier ones. Nothing if the weights are to stay as they are.
    virtual std::optional<Aggregate> finish(std::int64_t round) = 0;
    /// What it remembers from round to round.
    virtual void persist(const Archive& /*archive*/) {}
};

/// The mean by the clients' weights. With `perStep` it is that of each change over its steps, times the mean steps.
std::unique_ptr<Aggregation> makeWeightedMean(bool perStep);

bool isFinite(const Update& update);

} // namespace paceline
