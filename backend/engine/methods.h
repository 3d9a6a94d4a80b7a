#pragma once

#include "data/dataset.h"
#include "training/job.h"

namespace paceline {

/// An experiment whose data has been read and whose job has been built, so that nothing is left to refuse.
struct PreparedRun {
    std::shared_ptr<const Dataset> data;
    std::unique_ptr<Job> job;
};

/// Throws InputError for anything wrong with the experiment. The job must then run on the calling thread.
PreparedRun prepareRun(const Experiment& experiment, const ReadProgress& progress = {});

} // namespace paceline
