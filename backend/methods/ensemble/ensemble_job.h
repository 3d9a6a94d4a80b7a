#pragma once

#include "data/prepare/dataset.h"
#include "learning/job/job.h"
#include "transport/ranks.h"

namespace paceline {

/// Method `ensemble`: clients train alone once, and six rules combine their final and their best models.
std::unique_ptr<Job> makeEnsembleJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                     Ranks& ranks);

} // namespace paceline
