#pragma once

#include "ui/views/run_view.h"

namespace paceline {

/// Each client's best loss so far, the trials in the search space, and each target's best settings.
std::vector<MethodView> makeTuningViews(const Experiment& experiment);

} // namespace paceline
