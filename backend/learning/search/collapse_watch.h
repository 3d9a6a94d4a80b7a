#pragma once

#include <cstdint>

#include "base/snapshot.h"

namespace paceline {

/// Notices a model that had learnt and is back near guessing, as when a high rate has killed its units.
/// Its loss stays finite and moderate, so it does not count as diverged. Stored in checkpoints as it is.
class CollapseWatch {
public:
    /// Takes a training loss as a share of the untrained loss. True once `patience` in a row say that it collapsed.
    bool hasCollapsedAfter(double share, std::int64_t patience) {
        constexpr double lost = 0.7;
        const bool hasLearnt = lowInRow_ >= patience;
        lowInRow_ = hasLearnt || share < learnt ? lowInRow_ + 1 : 0;
        highInRow_ = hasLearnt && share > lost ? highInRow_ + 1 : 0;
        return highInRow_ >= patience;
    }

    /// For a model that died before it had learnt: its best trial did learn, and the stage ends near guessing.
    static bool brokePromise(double trialShare, double endShare) {
        constexpr double nearGuessing = 0.8;
        return trialShare < learnt && endShare > nearGuessing;
    }

    void persist(const Archive& archive) {
        archive.field("low_in_row", lowInRow_);
        archive.field("high_in_row", highInRow_);
    }

private:
    static constexpr double learnt = 0.5;

    std::int64_t lowInRow_ = 0;
    std::int64_t highInRow_ = 0;
};

} // namespace paceline
