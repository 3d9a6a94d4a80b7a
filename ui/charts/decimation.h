#pragma once

#include "ui/charts/curve.h"
#include "ui/charts/scale.h"

#include <utility>

namespace paceline {

/// Indices into a curve, in order.
struct Decimated {
    std::vector<std::size_t> drawn;
    /// At most one for each pixel column.
    std::vector<std::size_t> nonFinite;
};

/// The first, lowest, highest and last point of each of `columns` pixel columns, which draw the same line as all
/// points would, and a neighbour beyond each edge. With `logY`, values up to zero are left out.
Decimated decimate(const PackedColumn& x, const Samples& y, const Scale& xScale, int columns, bool logY);

/// The indices [first, second) that may lie in `span`.
std::pair<std::size_t, std::size_t> indicesWithin(const PackedColumn& x, Span span);

} // namespace paceline
