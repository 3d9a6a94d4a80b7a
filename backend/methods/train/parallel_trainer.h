#pragma once

#include "data/prepare/dataset.h"
#include "methods/train/single_trainer.h"
#include "transport/ranks.h"

#include <thread>

namespace paceline {

/// Method `train` on several ranks. Each takes a share of the batch, and all take the same step with the summed
/// gradient, so rank 0's state is everybody's, and a checkpoint suits any number of ranks.
class ParallelTrainer final : public SingleTrainer {
public:
    ParallelTrainer(const Experiment& experiment, const Dataset& data, Ranks& ranks);
    ~ParallelTrainer() override;

    std::optional<StepReport> advance(std::int64_t step, double rate) override;
    void persist(const Archive& archive) override;

private:
    void follow(int threads);
    /// Sets sums_ to this rank's share.
    void contribute(std::int64_t step);
    /// Returns the mean loss of the whole batch.
    double stepTogether(double rate);

    Ranks& ranks_;
    std::unique_ptr<Transport> end_;
    /// The gradient, the buffers and the loss.
    std::vector<float> sums_;
    std::vector<float> room_;
    /// The step that the other ranks expect, unless their state is not this one's.
    std::optional<std::int64_t> expected_;
    std::jthread follower_;
};

} // namespace paceline
