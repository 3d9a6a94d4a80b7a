#include "methods/train/single_trainer.h"

namespace paceline {

SingleTrainer::SingleTrainer(const Experiment& experiment, const Dataset& data)
    : seed_(experiment[keys::seed]), table_(data.train.table), problem_(experiment, *table_, Scaling::fit(data.train)),
      optimizer_(experiment, problem_.parameters()),
      batches_(data.train.rows, experiment[keys::optimizer::batchSize], Batches::Remainder::Skip, seed_) {
    problem_.weights().assign(startingWeights(experiment, problem_.layout()));
    problem_.keepOnDevice(table_);
}

std::optional<StepReport> SingleTrainer::advance(std::int64_t step, double rate) {
    queueStep(step, rate);
    return StepReport{takeScores().back().loss};
}

void SingleTrainer::queueStep(std::int64_t step, double rate) {
    optimizer_.queueGradient(problem_, *table_, batches_.at(step), Random(seed_, "augmentation", 0, step));
    optimizer_.step(problem_.gradient(), rate);
}

void SingleTrainer::persist(const Archive& archive) {
    problem_.weights().persist(archive, "weights");
    optimizer_.persist(archive.scope("optimizer"));
}

} // namespace paceline
