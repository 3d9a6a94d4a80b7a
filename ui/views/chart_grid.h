#pragma once

#include "ui/charts/chart.h"
#include "ui/views/run_view.h"

#include <QGridLayout>

// What the views that are made of charts have in common.
namespace paceline {

/// Of equally wide columns.
QGridLayout* makeChartGrid(QWidget* view, int columns = 2);
Chart* makeChart(const char* name, double smoothing = 0);

/// A tab that is a grid of charts.
class ChartView : public RunView {
protected:
    struct Cell {
        int row = 0;
        int column = 0;
        int width = 1;
    };

    explicit ChartView(int columns = 2) : grid_(makeChartGrid(this, columns)) {}

    Chart* addChart(const char* name, Cell cell, double smoothing = 0);
    [[nodiscard]] QGridLayout& grid() const { return *grid_; }

private:
    QGridLayout* grid_;
};

/// Shows `plot` in the terms of `run`: its steps may be rounds, and an empty chart says whether more will come.
void present(Chart& chart, Plot plot, const RunRecord& run);

} // namespace paceline
