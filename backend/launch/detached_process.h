#pragma once

#include "history/history.h"

namespace paceline {

/// Starts the command line on the same history, in a process that outlives this one. Its standard error goes to
/// errors.txt in `folder`. It inherits `descriptor`, if there is one. Throws Error if it cannot start.
void spawnDetached(const History& history, const std::vector<std::string>& arguments, const Path& folder,
                   int descriptor = -1);

/// Hands the claim to a new process, so there is no moment at which the run is live without a holder.
void spawnRun(History& history, const RunClaim& claim);

} // namespace paceline
