#pragma once

#include "data/prepare/dataset.h"
#include "learning/job/job.h"
#include "transport/worker_pool.h"

namespace paceline {

/// Method `federated-tuning`: clients tune settings on their own rows, and share one weight vector each.
std::unique_ptr<Job> makeTuningJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                   Ranks& ranks);

} // namespace paceline
