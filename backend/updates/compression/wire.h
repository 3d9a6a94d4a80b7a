#pragma once

#include "base/snapshot.h"
#include "updates/compression/entry.h"

#include <span>

// How compressed updates are spelt in bytes; docs/compression.md has the layout. `size` is the length of the whole
// update, which both ends know. An encoder replaces the content of `message`; a decoder throws Error on a damaged one.
namespace paceline {

void encodeEntries(const Entries& entries, std::size_t size, Bytes& message);
Entries decodeEntries(std::span<const std::byte> message, std::size_t size);

/// A QSGD update. Each coordinate is norm · value / levels.
struct Quantised {
    float norm = 0;
    /// Whole numbers other than zero, with their signs.
    Entries steps;
};

void encodeQuantised(const Quantised& update, std::size_t size, Bytes& message);
/// Of that message. `stays` has a 1 for each coordinate with steps and otherwise a 0; `logarithms` is the sum of
/// their ⌊log₂ |steps|⌋.
std::size_t lengthOfQuantised(std::span<const std::uint8_t> stays, std::size_t logarithms);
Quantised decodeQuantised(std::span<const std::byte> message, std::size_t size);

} // namespace paceline
