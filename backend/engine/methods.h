#pragma once

#include "learning/job/method_work.h"

namespace paceline {

const MethodWork& workOf(const Experiment& experiment);
/// Sets how many threads share one batch.
void useComputeThreadsOf(const Experiment& experiment);

/// The job of an experiment, with its data read, so that nothing is left to refuse.
using PreparedRun = std::unique_ptr<Job>;

/// A run that has begun may go on with a model that a new one is refused.
enum class Start { New, Again };

/// Throws InputError for anything wrong with the experiment. The job must then run on the calling thread.
PreparedRun prepareRun(const Experiment& experiment, Ranks& ranks, const ReadProgress& progress = {},
                       Start start = Start::New);

} // namespace paceline
