#pragma once

#include "data/formats/format.h"

namespace paceline {

/// Gives the source's tables one width and the same classes, or makes them all a regression.
void settleTask(Source& source, const Path& path, ReadOptions options);

/// Merges the classes that data.positive_classes and data.negative_classes name into class 1 and class 0, and drops
/// the rows of any other. Does nothing if neither is given. Throws InputError for a name that is no class.
void makeTwoClasses(Source& source, const Experiment& experiment);

} // namespace paceline
