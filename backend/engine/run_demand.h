#pragma once

#include "core/demand.h"
#include "data/dataset.h"

namespace paceline {

/// What this process will need for a run, beyond its rows. It counts what grows with an option or with the rows'
/// width, and leaves out a network's activations and what a GPU holds, so it errs on the low side.
Demand demandOfRun(const Experiment& experiment, const Dataset& data, std::int64_t weights);

} // namespace paceline
