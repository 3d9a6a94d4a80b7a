#pragma once

#include "comparison/main_results.h"
#include "history/run_fields.h"

namespace paceline {

// How long runs will take, by the pace of earlier ones.

/// A run that has not begun, with its settings spelt out.
RunRecord plannedRun(const Experiment& experiment);

/// By the newest finished runs of `past` with its method, data and model, or its command, in proportion to its length.
/// Nothing if there is no such run.
std::optional<double> secondsOf(const RunRecord& planned, const RunSet& past);

/// What runs must share for the pace of one to say something about the other.
std::vector<FieldValue> kindOfWork(const RunRecord& run);

} // namespace paceline
