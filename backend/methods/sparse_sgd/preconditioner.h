#pragma once

#include "methods/sparse_sgd/examples.h"

namespace paceline::sparse {

/// A factor for each feature, at most 1, that leaves the rows with a mean squared length of 1. The large features come
/// down to one common size, and the others stay. Empty if the rows are about that short already.
std::vector<float> featureScales(const Examples& examples);

} // namespace paceline::sparse
