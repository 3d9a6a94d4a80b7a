#pragma once

#include "history/history.h"

// Runs experiments on this machine, each in a process of its own that outlives the caller.
namespace paceline {

/// Throws InputError, with nothing added to the history, if the experiment has objections.
RunId startDetached(History& history, const Experiment& experiment);

/// Lets a paused run go on, or starts a stopped or failed one again from its checkpoint.
void resumeDetached(History& history, RunId id);

} // namespace paceline
