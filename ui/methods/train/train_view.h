#pragma once

#include "ui/views/run_view.h"

namespace paceline {

/// The four charts of a rate search; on a fixed schedule, the loss, the accuracy and the rate.
std::vector<MethodView> makeTrainViews(const Experiment& experiment);

} // namespace paceline
