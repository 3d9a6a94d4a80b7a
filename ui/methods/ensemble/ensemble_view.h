#pragma once

#include "ui/views/run_view.h"

namespace paceline {

/// The clients as they train; then the rules side by side, and their accuracy against their traffic.
std::vector<MethodView> makeEnsembleViews(const Experiment& experiment);

} // namespace paceline
