#include "ui/methods/ensemble/ensemble_view.h"

#include "ui/methods/ensemble/rule_plots.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/client_plots.h"

namespace paceline {
namespace {

class EnsembleView final : public RunView {
public:
    EnsembleView() {
        QGridLayout* grid = makeChartGrid(this);
        grid->setColumnStretch(0, 4);
        grid->setColumnStretch(1, 3);
        // The clients' charts give way to the rules' when the first rule is scored.
        grid->addWidget(loss_, 0, 0);
        grid->addWidget(sizes_, 0, 1);
        grid->addWidget(rules_, 0, 0);
        grid->addWidget(traffic_, 0, 1);
        grid->addWidget(accuracy_, 1, 0);
        grid->addWidget(labels_, 1, 1);
    }

    void display(const RunRecord& run, const RunData& events) override {
        const bool scored = events.curve({"ensemble_averaging"}) != nullptr;
        loss_->setVisible(!scored);
        sizes_->setVisible(!scored);
        rules_->setVisible(scored);
        traffic_->setVisible(scored);
        if (mix_.clients() == 0) {
            mix_.update(events);
            present(*labels_, mix_.shares(), run);
            present(*sizes_, mix_.sizes(), run);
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
    RecordedMix mix_;
    Chart* loss_ = makeChart("clientLoss");
    Chart* sizes_ = makeChart("clientRows");
    Chart* rules_ = makeChart("rules");
    Chart* traffic_ = makeChart("ruleTraffic");
    Chart* accuracy_ = makeChart("clientAccuracy");
    Chart* labels_ = makeChart("labelMix");
};

} // namespace

std::vector<MethodView> makeEnsembleViews(const Experiment& /*experiment*/) {
    return {{shown(Text::tr("Ensemble")), new EnsembleView}};
}

} // namespace paceline
