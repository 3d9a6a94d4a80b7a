#pragma once

#include "base/snapshot.h"
#include "experiment/experiment.h"

// How a steered job goes on from another's checkpoint. It needs no LibTorch, so that the window can branch.
namespace paceline {

/// The options that apply to either experiment, and differ.
std::vector<std::string> changedKeys(const Experiment& before, const Experiment& after);
/// Why a run with the settings `parent` cannot go on with `changed` after `keptSteps`; empty if it can.
std::vector<Objection> objectionsToBranch(const Experiment& parent, const Experiment& changed, std::int64_t keptSteps);
/// The first of them, as an InputError.
void refuseBranch(const Experiment& parent, const Experiment& changed, std::int64_t keptSteps);

/// Turns the checkpoint of a parent into where its branch starts. Throws InputError.
void branchCheckpoint(Snapshot& checkpoint, const Experiment& parent, const Experiment& changed, bool hasFinished);
/// Whether such a branch leaves its parent's schedule, and with it the parent's trials.
bool hasNewSchedule(const Archive& job);

} // namespace paceline
