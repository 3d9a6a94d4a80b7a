#pragma once

#include "history/export_meter.h"

namespace paceline {

/// Writes each run's points as scalars, and its settings as text, into a folder of its own under `folder`.
/// A second export replaces a run's file. Returns the number of runs.
std::int64_t exportTensorBoard(const History& history, const std::vector<RunId>& ids, const Path& folder,
                               const WorkProgress& progress);

} // namespace paceline
