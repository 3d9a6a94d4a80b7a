#include "ui/methods/sparse_sgd/gap_plots.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/method_views.h"

namespace paceline {
namespace {

Plot epochPlot(const RunData& events, const std::vector<std::string>& metrics) {
    const Axis axis = metricAxis(metrics.front());
    Plot plot{.title = axis.title, .x = epochAxis(), .y = axis};
    for (const std::string& metric : metrics) {
        plot.layers.push_back({.name = metricTitle(metric),
                               .legend = metrics.size() > 1 ? metricTitle(metric) : QString(),
                               .ink = static_cast<Ink>(plot.layers.size()),
                               .curve = rescaled(events.curve({metric}), XAxis::Step, rowsOfProblem(events))});
        // The untrained model's accuracy would squeeze all the others against the top.
        if (Layer& layer = plot.layers.back(); metricAxis(metric).unit == Unit::Percent && layer.curve->size() > 2) {
            layer.fitWithin.low = layer.curve->values().extremes(1, layer.curve->size()).lowest.value;
        }
    }
    return plot;
}

/// The objective above the best known, by epoch and by bytes, with the accuracy and the rate.
class SparseView final : public ChartView {
public:
    SparseView() {
        grid().setRowStretch(0, 3);
        grid().setRowStretch(1, 2);
    }

    void display(const RunRecord& run, const RunData& events) override {
        GapPlots gaps = gapPlots({{&run, &events, {.name = metricTitle("objective_gap")}}});
        present(*byEpoch_, std::move(gaps.byEpoch), run);
        present(*byBytes_, std::move(gaps.byBytes), run);
        present(*accuracy_, epochPlot(events, {"train_accuracy", "validation_accuracy", "test_accuracy"}), run);
        present(*rate_, epochPlot(events, {"lr"}), run);
    }

private:
    Chart* byEpoch_ = addChart("gapByEpoch", {0, 0});
    Chart* byBytes_ = addChart("gapByBytes", {0, 1});
    Chart* accuracy_ = addChart("accuracy", {1, 0});
    Chart* rate_ = addChart("rate", {1, 1});
};

} // namespace

std::vector<MethodView> makeSparseViews(const Experiment& /*experiment*/) {
    return {{shown(Text::tr("Convergence")), new SparseView}};
}

} // namespace paceline
