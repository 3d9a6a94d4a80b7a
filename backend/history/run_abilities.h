#pragma once

#include "history/run_record.h"

// What can be done with a run as it stands. A refusal is an InputError.
namespace paceline {

/// For whatever needs the run's settings or results.
void refuseIfDamaged(const RunRecord& run);
/// For whatever would set the run to work.
void refuseIfDeleted(const RunRecord& run);
/// For deleting it.
void refuseIfLive(const RunRecord& run);
/// For what needs the run's model: resuming, repeating, branching, setting the rate.
void refuseIfScripted(const RunRecord& run);

/// Whether one schedule steers the run, so that its rate can be set by hand and it can be branched from.
bool followsOneRate(const RunRecord& run);
/// Whether it has saved weights to predict with.
bool hasTrainedModel(const RunRecord& run);
/// Whether it follows one rate, and is live.
bool takesRate(const RunRecord& run);

} // namespace paceline
