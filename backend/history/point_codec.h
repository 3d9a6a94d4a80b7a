#pragma once

#include "base/events.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// The stored form of a series' points, about 13 bytes each; see docs/formats.md. A value keeps its very bits,
// where an SQLite column would turn NaN into NULL.
namespace paceline {

std::string encodePoints(std::span<const Point> points);
/// Throws Error if `bytes` is cut short.
std::vector<Point> decodePoints(std::string_view bytes);

} // namespace paceline
