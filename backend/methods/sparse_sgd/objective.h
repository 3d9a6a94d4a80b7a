#pragma once

#include "methods/sparse_sgd/examples.h"

namespace paceline::sparse {

struct Fit {
    /// The mean logistic loss.
    double loss = 0;
    /// loss + l2 · ‖w‖² / 2
    double objective = 0;
    /// A score of exactly zero predicts the negative class.
    double accuracy = 0;
};

/// One pass over the rows, in double precision. Also fills `gradient` with that of the objective, unless it is empty.
Fit measureFit(const Examples& examples, std::span<const double> weights, double l2, std::span<double> gradient = {});

} // namespace paceline::sparse
