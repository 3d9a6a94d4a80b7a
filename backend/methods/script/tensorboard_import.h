#pragma once

#include "methods/script/tracking.h"

namespace paceline::script {

/// Makes a run of each folder of event files under `folder`. One that was imported before is read again if it has
/// grown. Throws InputError if there is none.
std::vector<RunId> importTensorBoard(History& history, const Path& folder, const RunJob& run);

} // namespace paceline::script
