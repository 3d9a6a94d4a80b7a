#pragma once

#include "data/prepare/dataset.h"
#include "learning/job/job.h"
#include "learning/job/trainer.h"

namespace paceline {

/// The job of running `trainer` under the experiment's schedule, fixed or searched.
std::unique_ptr<Job> makeSteeredJob(const Experiment& experiment, std::shared_ptr<const Dataset> data,
                                    std::unique_ptr<Trainer> trainer);

} // namespace paceline
