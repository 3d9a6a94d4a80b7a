#pragma once

#include "data/table/table.h"

namespace paceline {

/// Rows of unit length, each with exactly `nonZeros` features, labelled -1 or 1 by a hidden linear model with
/// logistic noise. With nonZeros = features they are dense; otherwise it may be up to half, and some features are
/// far more common than others, as words are. The same sizes always give the same rows.
Table generateTable(std::size_t rows, std::size_t features, std::size_t nonZeros);

} // namespace paceline
