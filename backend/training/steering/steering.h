#pragma once

#include "core/rate_changes.h"
#include "training/steering/kept_path.h"

namespace paceline {

/// Decides which steps a KeptPath takes, at which rates.
class Steering {
public:
    virtual ~Steering() = default;

    /// Takes at most one step.
    virtual void advance(RunContext& context) = 0;
    virtual void persist(const Archive& archive) = 0;
    [[nodiscard]] virtual Progress progress() const = 0;
};

std::unique_ptr<Steering> makeFixedSteering(const Experiment& experiment, KeptPath& path);
/// Follows `rates`, which must outlive it and count all computed steps.
std::unique_ptr<Steering> makeManualSteering(const RateChanges& rates, KeptPath& path);
/// Searches over what is left of the budget after `start` kept steps.
std::unique_ptr<Steering> makeSearchSteering(const Experiment& experiment, KeptPath& path, std::int64_t start);

/// If `archive` holds a steering that was in the middle of a trial, takes `path` back to where the trial began.
void leaveTrial(const Archive& archive, KeptPath& path);

} // namespace paceline
