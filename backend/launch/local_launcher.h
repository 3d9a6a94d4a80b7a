#pragma once

#include "history/history.h"

// Runs experiments on this machine, each in a process of its own that outlives the caller.
namespace paceline {

/// Starts a run, or queues all those of a study, and returns the first.
/// Throws InputError, with nothing added to the history, if the experiment has objections.
RunId startDetached(History& history, const Experiment& experiment);

/// Lets a paused run go on, or starts a stopped or failed one again from its checkpoint. A study's run is queued.
void resumeDetached(History& history, RunId id);
/// The same for each unfinished run of a study.
void resumeStudy(History& history, StudyId study);

} // namespace paceline
