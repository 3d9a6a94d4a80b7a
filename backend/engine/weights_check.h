#pragma once

#include "history/run_record.h"
#include "learning/models/layout.h"

namespace paceline {

/// Throws InputError, naming it, if a weights file in the run's `folder` is damaged. A file without a checksum of its
/// own is held against the run's weights_sha256, where that covers it. `layout` is asked only then, and only of a
/// network.
void requireIntactWeights(const RunRecord& run, const Path& folder, const Path& file,
                          const std::function<const Layout&()>& layout);

} // namespace paceline
