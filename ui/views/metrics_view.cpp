#include "ui/views/common_views.h"

#include "experiment/method.h"
#include "ui/charts/chart.h"
#include "ui/methods/ensemble/rule_plots.h"
#include "ui/views/chart_grid.h"
#include "ui/views/client_plots.h"
#include "ui/views/method_views.h"
#include "ui/views/metric_plots.h"

namespace paceline {
namespace {

/// Stands for the twelve metrics of an ensemble's rules, which have one point each and share a chart.
constexpr std::string_view rulesChart = "ensemble_";

Plot plotOfMetric(const RunRecord& run, const RunData& events, const std::string& metric) {
    if (metric == rulesChart) {
        return rulesPlot(events);
    }
    if (const auto curves = events.curvesOf(metric); !curves.empty() && curves.front().first.client != none) {
        if (const auto own = viewsOf(run.method).memberPlot) {
            return own(events, metric);
        }
        return clientPlot(events, metric,
                          methodNamed(run.method).step == StepUnit::Epoch ? ClientPace::Epochs : ClientPace::Rounds);
    }
    return metricPlot(events, metric);
}

/// What people look at first comes first; a search's trials and the single test points come last.
int rankOfMetric(const std::string& metric) {
    if (metric.starts_with("test_")) {
        return 4;
    }
    if (metric.starts_with("trial_")) {
        return 3;
    }
    return metric.starts_with("train_") || metric.starts_with("validation_") || metric.starts_with("objective") ||
                   metric == rulesChart
               ? 1
               : 2;
}

/// A chart for every metric that a run has stored.
class MetricsView final : public RunView {
public:
    MetricsView() : grid_(new QGridLayout), placeholder_(makeLabel({}, Tone::Muted)) {
        auto* content = new QWidget;
        content->setLayout(grid_);
        grid_->setContentsMargins({});
        grid_->setSpacing(10);
        grid_->addWidget(placeholder_, 0, 0, 1, 2, Qt::AlignCenter);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(makeScrollArea(content));
    }

    void display(const RunRecord& run, const RunData& events) override {
        const std::size_t known = charts_.size();
        const auto& curves = events.curves();
        for (auto entry = curves.begin(); entry != curves.end(); entry = events.curvesOf(entry->first.metric).end()) {
            const std::string& metric = entry->first.metric;
            if (Chart*& chart = charts_[metric.starts_with(rulesChart) ? std::string(rulesChart) : metric];
                chart == nullptr) {
                chart = new Chart;
                chart->setMinimumHeight(240);
            }
        }
        if (charts_.size() != known) {
            arrange();
        }
        for (const auto& [metric, chart] : charts_) {
            present(*chart, plotOfMetric(run, events, metric), run);
        }
        placeholder_->setText(waitingText(run));
        placeholder_->setVisible(charts_.empty());
    }

private:
    void arrange() {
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

    QGridLayout* grid_;
    QLabel* placeholder_;
    std::map<std::string, Chart*> charts_;
};

} // namespace

RunView* makeMetricsView() {
    return new MetricsView;
}

} // namespace paceline
