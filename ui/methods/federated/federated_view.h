#pragma once

#include "ui/views/run_view.h"

namespace paceline {

/// Accuracy, loss and traffic by round, and each client's labels, weight and participation.
std::vector<MethodView> makeFederatedViews(const Experiment& experiment);

} // namespace paceline
