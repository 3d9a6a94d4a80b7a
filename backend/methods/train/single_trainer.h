#pragma once

#include "data/prepare/batches.h"
#include "data/prepare/dataset.h"
#include "learning/job/trainer.h"
#include "learning/optim/optimizer.h"

namespace paceline {

/// Method `train`: one model, one optimiser, a batch a step.
class SingleTrainer : public Trainer {
public:
    SingleTrainer(const Experiment& experiment, const Dataset& data);

    std::optional<StepReport> advance(std::int64_t step, double rate) override;
    /// The same without waiting for a GPU. takeScores() has the losses.
    void queueStep(std::int64_t step, double rate);
    std::vector<BatchScore> takeScores() { return problem_.takeScores(); }
    void persist(const Archive& archive) override;
    [[nodiscard]] const Problem& model() const override { return problem_; }

protected:
    std::uint64_t seed_;
    std::shared_ptr<const Table> table_;
    Problem problem_;
    Optimizer optimizer_;
    Batches batches_;
};

} // namespace paceline
