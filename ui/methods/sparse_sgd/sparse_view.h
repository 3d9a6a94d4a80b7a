#pragma once

#include "ui/views/run_view.h"

namespace paceline {

/// The objective above the best known, by epoch and by bytes, with the accuracy and the rate.
std::vector<MethodView> makeSparseViews(const Experiment& experiment);

} // namespace paceline
