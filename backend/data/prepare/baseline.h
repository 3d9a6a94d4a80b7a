#pragma once

#include "data/prepare/dataset.h"

namespace paceline {

/// How well the test rows are predicted by always answering the commonest class of the training rows, or their mean.
/// A method without test rows is scored on its training rows.
struct Baseline {
    /// The class. Empty in a regression.
    std::string answer;
    /// By the names of a run's scores. The first is accuracy or rmse.
    std::vector<std::pair<std::string, double>> scores;

    static Baseline of(const Dataset& data);
};

} // namespace paceline
