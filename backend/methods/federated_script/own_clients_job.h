#pragma once

#include "learning/job/job.h"

namespace paceline {

/// The job of an algorithm whose file has the model, the data and the clients, under a schedule or the rate search.
std::unique_ptr<Job> makeOwnClientsJob(const Experiment& experiment);

} // namespace paceline
