#pragma once

#include "experiment/metric.h"
#include "history/run_record.h"

#include <map>

namespace paceline {

// Which results of runs say the most, by one rule for the window and the command line.

using RunSet = std::vector<const RunRecord*>;

bool runsCommand(const RunRecord& run);

/// How much a script's metric is likely to say about a run, the most first. Little is known of it but the name.
enum class Interest { Declared, Score, Loss, Other, Counter };
Interest interestOf(const std::string& metric);

using OwnMetrics = std::map<std::string, Interest>;

/// The results of scripts that are numbers, without those that Paceline adds.
OwnMetrics ownResults(const RunSet& runs);

/// The names, the most telling first.
Strings byInterest(const OwnMetrics& metrics);

/// As many as there is room for above a run or in a study, after `leading` if that is given.
Strings mostTelling(const OwnMetrics& metrics, const std::string& leading = {});

/// A result that is a number, or `traffic` for the bytes in both directions.
std::optional<double> resultOf(const RunRecord& run, const std::string& key);

/// Those of the first run's method that any run has, the main one first. `leading` is a study's metric.
Strings mainResultsOf(const RunSet& runs, const std::string& leading = {});

/// A script's result has no unit, as its accuracy may run to 1 or to 100, and the goal that its name suggests.
Quantity quantityOf(const std::string& result, const RunRecord& run);

} // namespace paceline
