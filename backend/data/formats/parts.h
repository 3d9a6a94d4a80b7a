#pragma once

#include "data/formats/format.h"

namespace paceline {

/// Reads several files or folders into one table. Each is a client, unless a column of theirs names the clients.
/// Of several peers, each opens only those of its own clients, and its folder need not hold the others.
Source readParts(const Path& folder, const std::vector<Path>& entries, const ReadOptions& options);

} // namespace paceline
