#pragma once

#include "experiment/experiment.h"

namespace paceline {

/// Sets train.steps to suit the data, if that is a small table and nothing has set them. Faults in the data are left
/// for the run to name.
void suitLengthToData(Experiment& experiment);

} // namespace paceline
