#include "learning/job/method_work.h"
#include "learning/models/device.h"
#include "learning/steering/steered_job.h"
#include "methods/train/block_trainer.h"
#include "methods/train/parallel_trainer.h"

namespace paceline {
namespace {

std::unique_ptr<Job> makeTrainJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                  Ranks& ranks) {
    if (ranks.size() > 1) {
        return makeSteeredJob(experiment, data, std::make_unique<ParallelTrainer>(experiment, *data, ranks));
    }
    if (resolveDevice(experiment[keys::device]) != "cpu") {
        return makeSteeredJob(experiment, data, std::make_unique<BlockTrainer>(experiment, *data));
    }
    return makeSteeredJob(experiment, data, std::make_unique<SingleTrainer>(experiment, *data));
}

void estimateTraining(RunEstimate& run) {
    run.addNetworks(1, 2, "threads");
    run.demand.threads(run.experiment.number(keys::threads) - 1, run.setting({"threads"}));
}

} // namespace

MethodWork trainWork() {
    return {makeTrainJob, estimateTraining};
}

} // namespace paceline
