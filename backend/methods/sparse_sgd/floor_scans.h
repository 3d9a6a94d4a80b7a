#pragma once

#include "updates/compression/entry.h"

#include <span>

// Which of some hundred magnitudes reach a floor.
namespace paceline::sparse {

/// findPlaces() reads and writes up to this many numbers past `count`.
constexpr std::uint32_t placeMargin = 32;

std::size_t countReaching(std::span<const Magnitude> magnitudes, Magnitude floor);

/// Writes the places of those that reach `floor`, or of those that do not, in rising order. Returns their number.
std::size_t findPlaces(const Magnitude* values, std::uint32_t count, Magnitude floor, bool reach,
                       std::uint32_t* places);

} // namespace paceline::sparse
