#pragma once

#include "base/files.h"
#include "base/snapshot.h"

namespace paceline {

/// Replaces the file atomically, so that a crash or a full disk leaves the last checkpoint whole.
void writeCheckpoint(const Path& path, const Snapshot& snapshot);

/// Throws InputError if the file is damaged or from a newer version.
Snapshot readCheckpoint(const Path& path);

} // namespace paceline
