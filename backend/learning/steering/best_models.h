#pragma once

#include "data/prepare/dataset.h"
#include "learning/models/problem.h"

#include <limits>

namespace paceline {

/// The best weights that a run has had, and of a searched run the model that it delivers.
class BestModels {
public:
    struct Candidate {
        double score = -std::numeric_limits<double>::infinity();
        std::int64_t step = 0;
        SharedBytes weights;
    };

    /// `rows` must outlive it. `metric` ranks the models, and `averages` adds means of successive ones.
    BestModels(const Split& rows, std::string metric, bool averages)
        : rows_(rows), metric_(std::move(metric)), averages_(averages) {}

    /// Comes after each evaluation.
    void offer(const Problem& model, double score, std::int64_t step);
    /// Of the weights themselves. It has none before the first offer.
    [[nodiscard]] const Candidate& best() const { return best_; }
    /// Null unless one is clearly better than the model as it is.
    [[nodiscard]] const Candidate* betterThan(const Problem& model) const;
    void persist(const Archive& archive);

private:
    const Split& rows_;
    std::string metric_;
    bool averages_;
    Candidate best_;
    Candidate bestMean_;
    SharedBytes mean_;
    int averaged_ = 0;
};

/// A copy of `weights` on the model's device.
FlatVector weightsFor(const Problem& model, const Bytes& weights);

} // namespace paceline
