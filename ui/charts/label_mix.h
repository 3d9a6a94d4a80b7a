#pragma once

#include "ui/charts/plot.h"

namespace paceline {

/// How the rows of each class are spread over clients, as the form previews it and as a run records it.
struct LabelMix {
    QStringList classes;
    /// For each client, its rows of each class.
    std::vector<std::vector<std::int64_t>> counts;
    /// Empty unless the data names its clients.
    QStringList clients;

    /// Each class's share of each client's rows, as a heat map.
    [[nodiscard]] Plot sharesPlot() const;
    /// Each client's rows, as bars.
    [[nodiscard]] Plot sizesPlot() const;
};

Axis clientAxis(const QStringList& names);

} // namespace paceline
