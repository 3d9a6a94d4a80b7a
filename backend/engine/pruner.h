#pragma once

#include "history/history.h"

#include <thread>

namespace paceline {

/// Stops a run that lags behind the others of its study, by asynchronous successive halving (Li et al., 2020). Runs are
/// compared at steps that triple, and one goes on while it is in the best third of those that have come as far.
/// It reads the history alone, so it does not matter where the run is at work.
class Pruner {
public:
    /// Watches from a thread of its own, for as long as it lives, if the run's study prunes.
    Pruner(History& history, RunId id);

private:
    std::jthread watcher_;
};

/// Whether a run goes on, given the losses of the others at the same step.
bool survivesRung(double loss, const std::vector<double>& others);

} // namespace paceline
