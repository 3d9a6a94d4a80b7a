#pragma once

#include "history/run_record.h"
#include "ui/charts/scale.h"

namespace paceline {

/// A MainResult, ready to be shown.
struct Headline {
    std::string key;
    QString title;
    Unit unit = Unit::Plain;
    bool leads = false;

    [[nodiscard]] std::optional<double> valueIn(const RunRecord& run) const;
    [[nodiscard]] QString format(double value) const;
};

/// The first is the method's main result. A run has either the accuracies or the scores of a regression.
std::vector<Headline> headlinesOf(const std::string& method);
/// Those of the first run's method. Scripts have none that are fixed, so theirs are the most telling of their results,
/// after `leading` if that is given.
std::vector<Headline> headlinesOf(const std::vector<const RunRecord*>& runs, const std::string& leading = {});
/// With the baseline after the first accuracy, and after the RMSE.
std::vector<Headline> withBaselines(std::vector<Headline> headlines);
Headline mainHeadlineOf(const RunRecord& run);

} // namespace paceline
