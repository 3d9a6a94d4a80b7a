#pragma once

#include "history/history.h"

namespace paceline {

/// Brings a history up to date before it is shown: notices runs that have died, finishes what a killed deletion or
/// import has left, and gathers the runs of the other machines that share its home folder. Those come once they have
/// ended, or at once if they are on a host or a cluster, where any machine can follow them.
/// Returns what the user should know of runs that are not here.
/// A run that somebody here has claimed is left alone, unless it is `ownClaim`.
std::vector<Text> catchUp(History& history, RunId ownClaim = 0);

} // namespace paceline
