#pragma once

#include "ui/views/headlines.h"
#include "ui/views/metric_plots.h"

namespace paceline {

struct MeanAndSpread {
    double mean = 0;
    /// The sample's standard deviation, from two values on.
    std::optional<double> deviation;

    /// Of at least one value.
    static MeanAndSpread of(const std::vector<double>& values);
};

/// The runs of a study that differ only in their seed.
struct StudyVariant {
    QString name;
    Ink ink = 0;
    std::vector<const RunRecord*> runs;

    /// Over the finished runs that have the result, if any do.
    [[nodiscard]] std::optional<MeanAndSpread> summary(const Headline& result) const;
};

/// The run's variant without the tables of its keys, as in "alpha=0.1". For a run with none, `otherwise`.
QString variantName(const RunRecord& run, const std::string& otherwise);

/// In the order of their first runs.
std::vector<StudyVariant> groupByVariant(const std::vector<const RunRecord*>& runs);

} // namespace paceline
