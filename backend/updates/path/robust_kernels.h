#pragma once

#include "updates/update.h"

#include <span>

// The loops of the robust rules, over all coordinates of all updates. The vectors are equally long and finite.
namespace paceline {

/// One vector that is made of several.
struct Blend {
    Floats values;
    /// How much of it each vector has supplied.
    std::vector<double> shares;
};

/// In each coordinate, the mean of all but the `trimmed` lowest and the `trimmed` highest.
Blend trimmedMean(std::span<const Floats> vectors, std::size_t trimmed);

/// Between each two, by row and column.
std::vector<std::vector<double>> squaredDistances(std::span<const Floats> vectors);

} // namespace paceline
