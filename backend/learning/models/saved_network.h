#pragma once

#include "learning/models/problem.h"

// A network as a run has saved it: its weights file has the scaling of its rows too. A refusal is an InputError.
namespace paceline {

Scaling scalingIn(const Path& weights);
std::unique_ptr<Problem> loadProblem(const Experiment& experiment, const Table& example, const Path& weights);
/// In a regression, standardised: see scalingIn().
Predictions predictWithNetwork(const Experiment& experiment, const Split& rows, const Path& weights);

} // namespace paceline
