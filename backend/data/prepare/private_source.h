#pragma once

#include "data/prepare/source.h"

namespace paceline {

/// readSource() for a private run. How its files are read, and what their classes are called, then follows from the
/// test rows alone. Throws InputError where it would not, and never quotes a cell.
Source readPrivateSource(const Experiment& experiment, const ReadOptions& options);

} // namespace paceline
