#include "ui/views/chart_grid.h"

#include "experiment/method.h"
#include "ui/views/metric_plots.h"

namespace paceline {

QGridLayout* makeChartGrid(QWidget* view, int columns) {
    auto* grid = new QGridLayout(view);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    return grid;
}

Chart* makeChart(const char* name, double smoothing) {
    auto* chart = new Chart;
    chart->setObjectName(name);
    chart->setSmoothing(smoothing);
    return chart;
}

Chart* ChartView::addChart(const char* name, Cell cell, double smoothing) {
    Chart* chart = makeChart(name, smoothing);
    grid_->addWidget(chart, cell.row, cell.column, 1, cell.width);
    return chart;
}

void present(Chart& chart, Plot plot, const RunRecord& run) {
    if (plot.placeholder.isEmpty() || !isLive(run.status)) {
        plot.placeholder = waitingText(run);
    }
    plot.countsRounds = countsRounds(run);
    if (plot.x.title == axisOf(XAxis::Step).title) {
        plot.x.title = axisOf(XAxis::Step, plot.countsRounds).title;
    }
    if (plot.x.title.isEmpty() && methodNamed(run.method).step == StepUnit::Evaluation) {
        plot.x = {Chart::tr("Evaluation"), Unit::Count};
    }
    chart.setPlot(std::move(plot));
}

} // namespace paceline
