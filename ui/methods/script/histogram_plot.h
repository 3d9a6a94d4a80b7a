#pragma once

#include "ui/charts/plot.h"
#include "ui/methods/script/media_index.h"

namespace paceline {

/// The histograms at `places` as a heat map over their steps, or a single one as bars.
Plot histogramPlot(const RunData& events, const MediaIndex::Places& places);

} // namespace paceline
