#include "ui/methods/ensemble/rule_plots.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/client_plots.h"
#include "ui/views/method_views.h"

namespace paceline {
namespace {

/// The clients as they train; then the rules side by side, and their accuracy against their traffic.
class EnsembleView final : public ChartView {
public:
    EnsembleView() {
        grid().setColumnStretch(0, 4);
        grid().setColumnStretch(1, 3);
    }

    void display(const RunRecord& run, const RunData& events) override {
        // The clients' charts give way to the rules' when the first rule is scored.
        const bool scored = events.curve({"ensemble_averaging"}) != nullptr;
        loss_->setVisible(!scored);
        sizes_->setVisible(!scored);
        rules_->setVisible(scored);
        traffic_->setVisible(scored);
        if (mix_.counts.empty()) {
            mix_ = recordedMix(events);
            present(*labels_, mix_.sharesPlot(), run);
            present(*sizes_, mix_.sizesPlot(), run);
        }
        const bool validates = !events.curvesOf("client_validation_accuracy").empty();
        present(*accuracy_,
                clientPlot(events, validates ? "client_validation_accuracy" : "client_accuracy", ClientPace::Epochs),
                run);
        present(*loss_, clientPlot(events, "client_loss", ClientPace::Epochs), run);
        present(*rules_, rulesPlot(events), run);
        present(*traffic_, ruleTrafficPlot(events), run);
    }

private:
    LabelMix mix_;
    Chart* loss_ = addChart("clientLoss", {0, 0});
    Chart* sizes_ = addChart("clientRows", {0, 1});
    Chart* rules_ = addChart("rules", {0, 0});
    Chart* traffic_ = addChart("ruleTraffic", {0, 1});
    Chart* accuracy_ = addChart("clientAccuracy", {1, 0});
    Chart* labels_ = addChart("labelMix", {1, 1});
};

} // namespace

std::vector<MethodView> makeEnsembleViews(const Experiment& /*experiment*/) {
    return {{shown(Text::tr("Ensemble")), new EnsembleView}};
}

} // namespace paceline
