#pragma once

#include "history/history.h"

// A TorchScript file is part of a run, and people save the next one over it. So each run keeps a copy.
namespace paceline {

/// Copies model.file into the run's folder, if the run has such a file and no copy yet.
void keepModelFile(const History& history, RunId id, const Experiment& settings);

/// The run's settings, in which model.file is its copy if the original has changed or gone.
Experiment settingsWithKeptModel(const History& history, const RunRecord& run);

} // namespace paceline
