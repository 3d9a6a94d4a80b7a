#include "ui/views/compare/overlay_view.h"

#include "ui/views/chart_grid.h"
#include "ui/views/compare/run_groups.h"
#include "ui/views/metric_plots.h"
#include "ui/views/own_metrics.h"

#include <QCheckBox>
#include <QComboBox>

#include <set>

namespace paceline {
namespace {

constexpr std::size_t mostComparedMetrics = 40;

/// Those with more than a final point, the usual ones first.
std::vector<std::string> comparedMetrics(const std::vector<const RunRecord*>& runs, const StudyReader& reader) {
    std::set<std::string> found;
    OwnMetrics own;
    for (const RunRecord* run : runs) {
        for (const auto& [series, curve] : reader.data(run->id).curves()) {
            if (curve->size() > 1) {
                found.insert(series.metric);
            }
        }
        if (runsCommand(*run)) {
            addOwnCurves(own, reader.data(run->id));
        }
    }
    std::vector<std::string> metrics;
    const Strings usual = {"validation_accuracy", "validation_r2",   "objective_gap",
                           "train_loss",          "validation_loss", "lr"};
    for (const std::string& name : own.empty() ? usual : byInterest(own)) {
        if (found.erase(name) > 0) {
            metrics.push_back(name);
        }
    }
    metrics.insert(metrics.end(), found.begin(), found.end());
    metrics.resize(std::min(metrics.size(), mostComparedMetrics));
    return metrics.empty() ? std::vector<std::string>{"train_loss"} : metrics;
}

} // namespace

OverlayView::OverlayView(const Path& home)
    : reader_(home), axis_(new QComboBox), joinSeeds_(new QCheckBox(tr("Group seeds"))) {
    for (const XAxis measure : {XAxis::Step, XAxis::TotalSteps, XAxis::Seconds, XAxis::Bytes}) {
        axis_->addItem(axisOf(measure).title);
    }
    axis_->setObjectName("compareAxis");
    axis_->setAccessibleName(tr("X axis"));
    joinSeeds_->setObjectName("joinSeeds");
    joinSeeds_->setChecked(true);
    joinSeeds_->setToolTip(tr("Shows runs that differ only in their seed as their mean ± one standard deviation"));
    auto* row = new QHBoxLayout(controls_);
    row->setContentsMargins({});
    row->addWidget(joinSeeds_);
    row->addSpacing(12);
    row->addWidget(makeLabel(tr("X axis"), Tone::Muted));
    row->addWidget(axis_);

    auto* content = new QWidget;
    grid_ = makeChartGrid(content);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollArea(content));

    connect(axis_, &QComboBox::currentIndexChanged, this, [this](int index) {
        std::ranges::for_each(charts_, [index](Chart* chart) { chart->setXAxis(static_cast<XAxis>(index)); });
    });
    connect(joinSeeds_, &QCheckBox::toggled, this, &OverlayView::refresh);
    connect(&reader_, &StudyReader::changed, this, &OverlayView::refresh);
}

void OverlayView::display(const std::vector<const RunRecord*>& runs) {
    reader_.follow(runs);
    if (std::exchange(runs_, runs) != runs) {
        std::ranges::for_each(charts_, &Chart::resetZoom);
        refresh();
    }
}

void OverlayView::arrange(const std::vector<std::string>& metrics) {
    qDeleteAll(std::exchange(charts_, {}));
    for (const std::string& metric : metrics) {
        const auto place = static_cast<int>(charts_.size());
        Chart* chart = charts_.emplace_back(makeChart(("compare_" + metric).c_str(), 0.95));
        chart->setMinimumHeight(240);
        chart->setXAxis(static_cast<XAxis>(axis_->currentIndex()));
        grid_->addWidget(chart, place / 2, place % 2);
        // A mean is computed for one axis and smoothing.
        connect(chart, &Chart::measureChanged, this, &OverlayView::refresh, Qt::QueuedConnection);
    }
    metrics_ = metrics;
}

void OverlayView::refresh() {
    if (runs_.empty()) {
        return;
    }
    if (const std::vector<std::string> metrics = comparedMetrics(runs_, reader_); metrics != metrics_) {
        arrange(metrics);
    }
    const std::vector<StudyVariant> groups = groupRuns(runs_, joinSeeds_->isChecked());
    for (std::size_t place = 0; place < charts_.size(); ++place) {
        Plot plot = comparisonPlot(groups, reader_, metrics_[place], charts_[place]->viewpoint());
        plot.placeholder = tr("These runs have no curves to compare yet.");
        plot.countsRounds = std::ranges::all_of(runs_, [](const RunRecord* run) { return countsRounds(*run); });
        charts_[place]->setPlot(std::move(plot));
    }
}

} // namespace paceline
