#pragma once

#include "data/dataset.h"

#include <vector>

namespace paceline {

/// Standardises each channel of an image, or each plain feature: (x − mean) · factor.
struct Scaling {
    std::vector<float> mean;
    /// 1 / deviation, or 1 for a channel that never varies.
    std::vector<float> factor;
    /// In a regression, the model predicts (target − targetMean) / targetDeviation.
    double targetMean = 0;
    double targetDeviation = 1;

    static Scaling fit(const Split& trainingRows);
    /// Leaves the numbers as they are.
    static Scaling identity(std::size_t channels);

    /// `cells` holds whole pixels.
    void apply(std::span<float> cells) const;
};

} // namespace paceline
