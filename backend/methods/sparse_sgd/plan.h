#pragma once

#include "methods/sparse_sgd/settings.h"

namespace paceline::sparse {

/// The coefficients of one step. None depends on the data, so a whole slice of steps is planned ahead, and threads
/// can take them in any order.
///
/// Within a slice the weights are w = scale · v, so that an uncompressed step applies the L2 term by changing the
/// scale alone. The estimate is a weighted sum of every w; a change to v therefore adds to it once, times `tail`.
/// That way a step touches only the coordinates that it changes.
struct Step {
    float rate = 0;
    /// rate · l2
    float shrink = 0;
    float scaleBefore = 1;
    float scaleAfter = 1;
    /// The weight of v, as this step leaves it, in the estimate at the end of the slice.
    float share = 0;
    /// The sum of the shares of this step and all later ones.
    float tail = 0;
};

struct Plan {
    std::vector<Step> steps;
    double finalScale = 1;
    /// The weights of the old estimate and of the first v in the new estimate.
    double estimateShare = 1;
    double startShare = 0;
    /// With `defersPenalty` the steps have no L2 term, and this is their sum of rate · l2.
    double penalty = 0;

    /// Plans from step `first` up to `end`, or fewer steps if the L2 term grows too large to defer precisely.
    void fill(const Settings& settings, std::int64_t first, std::int64_t end, bool defersPenalty = false);
};

} // namespace paceline::sparse
