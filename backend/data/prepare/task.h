#pragma once

#include "data/formats/format.h"

namespace paceline {

/// Gives the source's tables one width and the same classes, or makes them all a regression.
void settleTask(Source& source, const Path& path, const ReadOptions& options);

} // namespace paceline
