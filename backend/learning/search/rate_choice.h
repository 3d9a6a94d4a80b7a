#pragma once

#include "learning/search/rate_model.h"

#include <optional>

namespace paceline {

/// Which of the rates that score about as well as the best trial a stage wants.
struct Leaning {
    double towards = 0;
    /// How far above the best a score may be.
    double slack = 0;
};

/// The rate nearest to `leaning.towards` whose score, interpolated between the trials, is within the slack.
/// Needs a trial that did not diverge.
double chooseRate(std::span<const Trial> trials, const Leaning& leaning);

/// The next rate, a factor `stride` beyond those tried, while the choice may lie outside them and `low` and `high`
/// leave room. Needs at least one trial.
std::optional<double> widenTrials(std::span<const Trial> trials, const Leaning& leaning, double stride, double low,
                                  double high);

} // namespace paceline
