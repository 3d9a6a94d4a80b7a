#pragma once

#include <cstddef>
#include <vector>

namespace paceline {

/// How many of a column's first numbers decide its origin: so few that every format's sample has them.
constexpr std::size_t valuesForOrigin = 10;

/// What to take from numbers like these, such as timestamps, so that floats keep their differences; usually 0.
/// It is 0 for fewer than `fewest`, which it would give away.
double originOf(const std::vector<double>& values, std::size_t fewest);

} // namespace paceline
