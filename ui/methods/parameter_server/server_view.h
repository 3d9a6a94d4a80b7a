#pragma once

#include "ui/views/run_view.h"

namespace paceline {

std::vector<MethodView> makeServerViews(const Experiment& experiment);

} // namespace paceline
