#pragma once

#include "history/history.h"

// A run goes on with files that have moved, if they hold the same. Only reading them shows that, so the run takes the
// new paths on trial.
namespace paceline {

/// The options of a run whose files are needed to resume it, and are not where they were.
std::vector<std::string> missingInputs(const History& history, const RunRecord& run);

/// Gives new paths, as KEY=PATH, to a run that is not live or, with `wholeStudy`, to all of its study that have the
/// same old ones. Throws InputError for any other option.
void moveInputs(History& history, RunId id, const std::vector<std::string>& assignments, bool wholeStudy);

} // namespace paceline
