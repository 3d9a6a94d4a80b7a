#pragma once

#include "history/history.h"

// A model, its first weights, a schedule and saved vectors are part of a run, and people save the next ones over them.
// So each run keeps copies. Its data is too large for that, and has a fingerprint instead.
namespace paceline {

/// Copies into the run's folder those of the files that it has no copy of yet.
void keepInputFiles(const History& history, RunId id, const Experiment& settings);

/// The run's settings, with its copy in place of each file that has changed or gone.
/// Throws InputError if the run or such a copy is damaged.
Experiment settingsWithKeptFiles(const History& history, const RunRecord& run);

} // namespace paceline
