#pragma once

#include "data/source.h"

namespace paceline {

/// Reads a file or a folder for each client into one table. Of several peers, each opens only those of its own
/// clients, and its folder need not hold the others.
Source readClientFiles(const Path& folder, const std::vector<Path>& entries, const ReadOptions& options);

} // namespace paceline
