#pragma once

#include "base/random.h"
#include "updates/compression/wire.h"

namespace paceline {

/// Rounds each levels · |value| / norm up or down at random, without bias (Alistarh et al., NeurIPS 2017).
/// A norm that is zero or not finite comes with no steps.
Quantised quantise(std::span<const float> update, int levels, Random& random);

/// Replaces `update` by what the receiver of its message would decode, and returns the length of that message, which
/// it does not spell out. It draws as quantise() does.
std::size_t quantiseInPlace(std::span<float> update, int levels, Random& random);

} // namespace paceline
