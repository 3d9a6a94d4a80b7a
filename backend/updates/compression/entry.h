#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace paceline {

/// One coordinate of an update.
struct Entry {
    std::uint32_t index = 0;
    float value = 0;

    bool operator==(const Entry&) const = default;
};

/// In rising order of index.
using Entries = std::vector<Entry>;

/// Orders floats by absolute value, with infinity above every number and NaN above that.
using Magnitude = std::int32_t;

constexpr Magnitude smallestMagnitude = 1;
constexpr Magnitude infiniteMagnitude = 0x7F800000;

constexpr Magnitude magnitudeOf(float value) {
    return std::bit_cast<Magnitude>(value) & 0x7FFFFFFF;
}

} // namespace paceline
