#pragma once

#include "history/export_meter.h"

namespace paceline {

/// Writes the rates of one run's kept steps, a row for each change. Returns the number of rows.
std::int64_t exportSchedule(const History& history, const std::vector<RunId>& ids, const Path& file,
                            const WorkProgress& progress);

} // namespace paceline
