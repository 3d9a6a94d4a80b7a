#pragma once

#include "ui/views/metric_plots.h"

namespace paceline {

struct GapPlots {
    Plot byEpoch;
    Plot byBytes;
};

/// Each run's objective above the best known for its problem: the solver's optimum, or the lowest that a run reached.
GapPlots gapPlots(const std::vector<PlottedRun>& runs);

/// The steps in an epoch of a sparse-sgd run.
double rowsOfProblem(const RunData& events);
Axis epochAxis();

} // namespace paceline
