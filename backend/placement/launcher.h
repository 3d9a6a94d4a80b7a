#pragma once

#include "placement/placement.h"

// Starts runs, each with a process of its own that outlives the caller: it trains, or is the link to a host.
namespace paceline {

/// Starts a run, or queues all those of a study, and returns the first.
/// Throws InputError, with nothing added to the history, if the experiment has objections.
RunId startDetached(History& history, const Experiment& experiment, const PlacementChoice& choice = {});

/// Makes a study the `edited` one, and queues the runs that it lacks, which it returns. Throws InputError.
std::vector<RunId> growDetached(History& history, StudyId study, const Experiment& edited,
                                const PlacementChoice& choice);

/// Throws InputError if the method cannot use several ranks.
void requireSuitsRanks(const Experiment& experiment);
/// Throws InputError if the experiment has objections, or cannot be placed so.
void checkPlacement(const Experiment& experiment, const PlacementChoice& choice);
/// Decides where a run that has not begun will be at work. `settings` are its own, without the defaults.
void place(History& history, RunId id, const Experiment& settings, const PlacementChoice& choice);
/// Puts a new repeat or branch where its source was at work, on as many ranks. One that starts from a checkpoint
/// stays on this machine, where the checkpoint is.
void placeLikeItsSource(History& history, RunId id);

/// Comes before a resume. A script that has failed goes on with its code as it is now, which may have been mended.
/// Any other keeps the code that it was queued with.
void takeMendedCode(const History& history, RunId id);
/// Lets a paused run go on, or starts a stopped or failed one again from its checkpoint. A study's run is queued.
void resumeDetached(History& history, RunId id);
/// The same for each unfinished run of a study. If one has failed, they all take the code as it is now.
void resumeStudy(History& history, StudyId study);

} // namespace paceline
