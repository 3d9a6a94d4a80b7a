#pragma once

#include "ui/charts/chart.h"

namespace paceline {

/// Pops up the options that apply to what `chart` shows.
void showChartMenu(Chart& chart, QPoint screenPosition);

} // namespace paceline
