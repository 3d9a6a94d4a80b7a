#include "ui/views/metrics_view.h"

#include "ui/views/metric_plots.h"

#include <QGridLayout>

namespace paceline {
namespace {

/// What people look at first comes first; a search's trials and the single test points come last.
int rankOfMetric(const std::string& metric) {
    if (metric.starts_with("test_")) {
        return 4;
    }
    if (metric.starts_with("trial_")) {
        return 3;
    }
    return metric.starts_with("train_") || metric.starts_with("validation_") ? 1 : 2;
}

} // namespace

MetricsView::MetricsView() : grid_(new QGridLayout), placeholder_(makeLabel({}, Tone::Muted)) {
    auto* content = new QWidget;
    content->setLayout(grid_);
    grid_->setContentsMargins({});
    grid_->setSpacing(10);
    grid_->addWidget(placeholder_, 0, 0, 1, 2, Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollArea(content));
}

void MetricsView::display(const RunRecord& run, const RunData& events) {
    const std::size_t known = charts_.size();
    for (const auto& [series, curve] : events.curves()) {
        if (Chart*& chart = charts_[series.metric]; chart == nullptr) {
            chart = new Chart;
            chart->setMinimumHeight(240);
        }
    }
    if (charts_.size() != known) {
        arrange();
    }
    for (const auto& [metric, chart] : charts_) {
        chart->setPlot(metricPlot(events, metric));
    }
    placeholder_->setText(waitingText(run));
    placeholder_->setVisible(charts_.empty());
}

void MetricsView::arrange() {
    std::multimap<int, Chart*> ordered;
    for (const auto& [metric, chart] : charts_) {
        grid_->removeWidget(chart);
        ordered.emplace(rankOfMetric(metric), chart);
    }
    int place = 0;
    for (const auto& [rank, chart] : ordered) {
        grid_->addWidget(chart, place / 2, place % 2);
        ++place;
    }
}

} // namespace paceline
