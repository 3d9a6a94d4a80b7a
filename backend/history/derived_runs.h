#pragma once

#include "history/history.h"
#include "learning/steering/description/branching.h"

// New runs made from old ones. Each is claimed, ready to be worked on.
namespace paceline {

/// A run's settings as the start of a new experiment: without the rates that were set by hand.
Experiment settingsToReuse(const RunRecord& run);

/// The same settings, seed and rates set by hand, and for a branch the same starting point.
RunClaim createRepeat(History& history, RunId original);

/// Goes on from the parent's last checkpoint with other settings. Throws InputError.
RunClaim createBranch(History& history, RunId parent, const Experiment& changed);

/// The checkpoint that a run goes on from: its own, or the one that it branched from. It may not exist.
Path latestCheckpoint(const History& history, RunId id);

} // namespace paceline
