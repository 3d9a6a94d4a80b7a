#pragma once

#include "history/run_record.h"
#include "ui/store/run_data.h"

#include <map>

// The metrics of a script, of which Paceline knows little but the names.

namespace paceline {

bool runsCommand(const RunRecord& run);

/// How much a metric is likely to say about a run, the most first.
enum class Interest { Declared, Score, Loss, Other, Counter };

/// Whether its name is that of a loss or a score on validation or test data.
bool isOfHeldOutData(const std::string& metric);

using OwnMetrics = std::map<std::string, Interest>;

/// The results that are numbers, without those that Paceline adds.
OwnMetrics ownResults(const std::vector<const RunRecord*>& runs);
/// Adds the metrics that have points outside trials.
void addOwnCurves(OwnMetrics& metrics, const RunData& events);

/// The names, the most telling first.
Strings byInterest(const OwnMetrics& metrics);
/// As many as there is room for above a run or in a study, after `leading` if that is given.
Strings mostTelling(const OwnMetrics& metrics, const std::string& leading = {});

} // namespace paceline
