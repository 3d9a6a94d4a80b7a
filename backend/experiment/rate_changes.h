#pragma once

#include "experiment/experiment.h"

namespace paceline {

/// The rate that holds once `step` steps are done.
struct RateChange {
    std::int64_t step = 0;
    double rate = 0;
};

/// In order of their steps.
using RateChanges = std::vector<RateChange>;

/// The rate of the step that follows `step` earlier ones. Before the first change, that change's.
double rateAfter(const RateChanges& changes, std::int64_t step);

/// The changes in schedule.manual. Throws InputError.
RateChanges manualRates(const Experiment& experiment);
/// Puts `change` in schedule.manual, in place of any that come no earlier.
void addManualRate(Experiment& experiment, const RateChange& change);

/// Reads a table with the columns `step` and `lr`. Throws InputError, naming the line.
RateChanges readScheduleFile(const Path& file);

} // namespace paceline
