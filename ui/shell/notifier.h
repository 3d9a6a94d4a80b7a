#pragma once

#include "history/run_record.h"

#include <QString>

namespace paceline {

/// Tells the desktop that a run, or a study as summaryOfStudy() gives it, has finished or failed. It never waits.
void notifyOfEnd(const RunRecord& run);

} // namespace paceline
