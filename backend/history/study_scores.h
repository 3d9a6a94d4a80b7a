#pragma once

#include "history/history.h"

// How the runs of a study compare, by study.metric and study.goal.
namespace paceline {

/// What marks a stopped run as one that its study has given up.
constexpr const char* prunedTag = "pruned";
bool isPruned(const RunRecord& run);

/// study.metric, or where it is not set what a built-in method minimises.
std::string metricOfStudy(const Experiment& study);
/// The metric whose points that result comes from.
std::string curveOfStudy(const Experiment& study);
/// The value that a run has finished with.
std::optional<double> scoreOf(const Experiment& study, const RunRecord& run);
/// A score as a number that is lower when it is better. One that is missing or NaN is the worst.
double lossOfScore(const Experiment& study, std::optional<double> score);

/// A metric's points outside trials, up to the first that has reached `step`. If clients have it, the first one's.
std::vector<Point> curveUpTo(const History& history, RunId run, const std::string& metric, std::int64_t step);

} // namespace paceline
