#pragma once

#include "base/snapshot.h"

namespace paceline {

/// Format 1 stored structs as their bytes. This gives each of their members a field.
Snapshot splitStructs(const Snapshot& first);

} // namespace paceline
