#pragma once

#include "learning/job/method_work.h"

namespace paceline {

const MethodWork& workOf(const Experiment& experiment);
/// Sets how many threads share one batch.
void useComputeThreadsOf(const Experiment& experiment);

/// An experiment whose data has been read and whose job has been built, so that nothing is left to refuse.
struct PreparedRun {
    std::shared_ptr<const Dataset> data;
    std::unique_ptr<Job> job;
};

/// A run that has begun may go on with a model that a new one is refused.
enum class Start { New, Again };

/// Throws InputError for anything wrong with the experiment. The job must then run on the calling thread.
PreparedRun prepareRun(const Experiment& experiment, Ranks& ranks, const ReadProgress& progress = {},
                       Start start = Start::New);

} // namespace paceline
