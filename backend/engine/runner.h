#pragma once

#include "engine/methods.h"
#include "history/history.h"

#include <atomic>

namespace paceline {

struct RunOutcome {
    Status status = Status::Failed;
    Text failure;
    /// Whether the failure was a refusal of the input. A refused resume leaves the run stopped.
    bool refused = false;
};

/// Works on a claimed run, from its checkpoint if it has one, until it finishes, stops or fails, and records that.
/// `prepared` may be empty. Setting `interrupted`, as a signal handler may, stops the run at a checkpoint.
RunOutcome executeRun(History& history, const RunClaim& claim, Ranks& ranks, PreparedRun prepared,
                      const std::atomic<bool>& interrupted);

} // namespace paceline
