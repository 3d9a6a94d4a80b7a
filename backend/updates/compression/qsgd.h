#pragma once

#include "base/random.h"
#include "updates/compression/wire.h"

namespace paceline {

/// Rounds each levels · |value| / norm up or down at random, without bias (Alistarh et al., NeurIPS 2017).
/// A norm that is zero or not finite comes with no steps.
Quantised quantise(std::span<const float> update, int levels, Random& random);

} // namespace paceline
