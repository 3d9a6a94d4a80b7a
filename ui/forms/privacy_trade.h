#pragma once

#include "experiment/experiment.h"
#include "ui/charts/plot.h"

namespace paceline {

/// The ε that a private experiment's rounds spend at each noise, with its own choice ringed. It takes a moment, so it
/// is for a thread of its own. Throws InputError if no noise reaches the budget.
Plot privacyTradePlot(const Experiment& experiment);

} // namespace paceline
