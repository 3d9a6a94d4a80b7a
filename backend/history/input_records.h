#pragma once

#include "history/history.h"

#include <map>

// What the history notes of runs' files, for backend/inputs.
namespace paceline {

/// Takes the digests that a run has found on its host, also for the other runs of its study.
void sharePins(History& history, RunId id, const std::map<std::string, std::string>& found);

/// Gives a run settings with other paths, and notes the old ones.
void moveOnTrial(History& history, RunId id, const Experiment& moved);
/// Keeps the new paths of a run, or gives it back the old ones. False if it has none.
bool settleMove(History& history, RunId id, bool holdsTheSame);

/// Unfinished runs of the first format, which had no pins.
std::vector<RunId> runsNotYetPinned(const History& history);

} // namespace paceline
