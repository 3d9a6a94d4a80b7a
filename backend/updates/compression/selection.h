#pragma once

#include "base/random.h"
#include "updates/compression/entry.h"

#include <span>

// Which coordinates top-k and random-k send.
namespace paceline {

/// Drops all but the `k` largest entries by absolute value. Of equal ones the lower index stays.
/// Returns the magnitude of the smallest that stays, or 0 if there were fewer than `k`.
Magnitude keepLargest(Entries& entries, std::size_t k);

/// The `k` largest of `values`, as keepLargest() has it, but never a zero.
Entries largestOf(std::span<const float> values, std::size_t k);

/// Fills `entries` with `k` different indices below `size`, each set as likely as any other. The values are zero.
void drawIndices(std::size_t k, std::size_t size, Random& random, Entries& entries);

} // namespace paceline
