#pragma once

#include "history/export_meter.h"

namespace paceline {

/// Copies the history and the runs' files into `folder`, which must be new or empty, while runs go on. Those that
/// were active are stopped in the copy, and resume there. Returns the number of runs.
std::int64_t backUp(const History& history, const Path& folder, const WorkProgress& progress);
/// The runs with a part that does not match its checksum. It reads all of them.
std::vector<RunId> damagedRuns(const History& history, const WorkProgress& progress);

} // namespace paceline
