#pragma once

#include "comparison/main_results.h"
#include "ui/store/run_data.h"

namespace paceline {

// The curves of a script, of which Paceline knows little but the names.

/// Whether its name is that of a loss or a score on validation or test data.
bool isOfHeldOutData(const std::string& metric);

/// Adds the metrics that have points outside trials.
void addOwnCurves(OwnMetrics& metrics, const RunData& events);

} // namespace paceline
