#include "ui/methods/sparse_sgd/sparse_view.h"

#include "ui/methods/sparse_sgd/gap_plots.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"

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
        if (Layer& layer = plot.layers.back(); metric.ends_with("accuracy") && layer.curve->size() > 2) {
            layer.fitWithin.low = layer.curve->values().extremes(1, layer.curve->size()).lowest.value;
        }
    }
    return plot;
}

class SparseView final : public RunView {
public:
    SparseView() {
        QGridLayout* grid = makeChartGrid(this);
        grid->addWidget(byEpoch_, 0, 0);
        grid->addWidget(byBytes_, 0, 1);
        grid->addWidget(accuracy_, 1, 0);
        grid->addWidget(rate_, 1, 1);
        grid->setRowStretch(0, 3);
        grid->setRowStretch(1, 2);
    }

    void display(const RunRecord& run, const RunData& events) override {
        GapPlots gaps = gapPlots({{&run, &events, {.name = metricTitle("objective_gap")}}});
        present(*byEpoch_, std::move(gaps.byEpoch), run);
        present(*byBytes_, std::move(gaps.byBytes), run);
        present(*accuracy_, epochPlot(events, {"train_accuracy", "validation_accuracy", "test_accuracy"}), run);
        present(*rate_, epochPlot(events, {"lr"}), run);
    }

private:
    Chart* byEpoch_ = makeChart("gapByEpoch");
    Chart* byBytes_ = makeChart("gapByBytes");
    Chart* accuracy_ = makeChart("accuracy");
    Chart* rate_ = makeChart("rate");
};

} // namespace

std::vector<MethodView> makeSparseViews(const Experiment& /*experiment*/) {
    return {{shown(Text::tr("Convergence")), new SparseView}};
}

} // namespace paceline
