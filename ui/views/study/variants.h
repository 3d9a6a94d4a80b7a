#pragma once

#include "comparison/measures.h"
#include "ui/views/headlines.h"
#include "ui/views/metric_plots.h"

namespace paceline {

/// The runs of a study or a comparison that differ only in their seed.
struct StudyVariant {
    QString name;
    /// Variants share an entry where there are too many for one each, or where their panels tell them apart.
    QString legend;
    Ink ink = 0;
    int dash = 0;
    RunSet runs;

    /// Over the finished runs that have the result, if any do.
    [[nodiscard]] std::optional<MeanAndSpread> summary(const Headline& result) const;
};

} // namespace paceline
