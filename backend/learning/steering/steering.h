#pragma once

#include "experiment/rate_changes.h"
#include "learning/steering/kept_steps.h"

namespace paceline {

/// Decides which steps a KeptSteps takes, at which rates.
class Steering {
public:
    virtual ~Steering() = default;

    /// Takes at most one step.
    virtual void advance(RunContext& context) = 0;
    virtual void persist(const Archive& archive) = 0;
    [[nodiscard]] virtual Progress progress() const = 0;
};

std::unique_ptr<Steering> makeFixedSteering(const Experiment& experiment, KeptSteps& path);
/// Follows `rates`, which must outlive it and count all computed steps.
std::unique_ptr<Steering> makeManualSteering(const RateChanges& rates, KeptSteps& path);
/// Searches over what is left of the budget after `start` kept steps.
std::unique_ptr<Steering> makeSearchSteering(const Experiment& experiment, KeptSteps& path, std::int64_t start);

/// If `archive` holds a steering that was in the middle of a trial, takes `path` back to where the trial began.
void leaveTrial(const Archive& archive, KeptSteps& path);

} // namespace paceline
