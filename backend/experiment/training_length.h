#pragma once

#include "experiment/experiment.h"

#include <optional>

namespace paceline {

/// Whether train.steps applies, nothing sets it, and all runs have the same data.
bool leavesLengthOpen(const Experiment& experiment);
/// The steps that suit a table of so many rows, if they are fewer than the default.
std::optional<std::int64_t> stepsForTable(const Experiment& experiment, std::int64_t rows);

} // namespace paceline
