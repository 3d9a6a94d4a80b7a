#pragma once

#include "history/run_record.h"
#include "ui/charts/chart.h"

#include <QGridLayout>

// What the views that are made of charts have in common.
namespace paceline {

/// Of equally wide columns.
QGridLayout* makeChartGrid(QWidget* view, int columns = 2);
Chart* makeChart(const char* name, double smoothing = 0);

/// Shows `plot` in the terms of `run`: its steps may be rounds, and an empty chart says whether more will come.
void present(Chart& chart, Plot plot, const RunRecord& run);

} // namespace paceline
