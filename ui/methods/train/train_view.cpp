#include "ui/methods/train/train_view.h"

#include "ui/methods/train/search_plots.h"
#include "ui/methods/train/stage_selector.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/metric_plots.h"

namespace paceline {
namespace {

class RateSearchView final : public RunView {
public:
    RateSearchView() {
        // On a log axis the late stages, where the loss hardly moves, stay readable beside the first.
        loss_->setLogScale(true);
        QGridLayout* grid = makeChartGrid(this);
        grid->addWidget(loss_, 0, 0);
        grid->addWidget(rate_, 1, 0);
        grid->addWidget(trials_, 0, 1);
        grid->addWidget(scores_, 1, 1);
        connect(selector_, &StageSelector::picked, this, &RunView::outdated);
    }

    [[nodiscard]] QWidget* controls() const override { return selector_; }

    void display(const RunRecord& run, const RunData& events) override {
        search_.update(events);
        present(*loss_, lossPlot(events, search_), run);
        present(*rate_, ratePlot(events, search_), run);
        selector_->setStages(search_.stages().empty() ? 0 : search_.stages().rbegin()->first, isLive(run.status));

        const int number = std::max(selector_->stage(), 1);
        if (std::exchange(shownStage_, number) != number) {
            trials_->resetZoom();
            scores_->resetZoom();
        }
        const auto found = search_.stages().find(number);
        const TracedStage stage = found == search_.stages().end() ? TracedStage() : found->second;
        present(*trials_, trialsPlot(events, number, stage), run);
        present(*scores_, scorePlot(number, stage), run);
    }

private:
    SearchTrace search_;
    int shownStage_ = 0;
    Chart* loss_ = makeChart("loss", 0.9);
    Chart* rate_ = makeChart("rate");
    Chart* trials_ = makeChart("trials", 0.8);
    Chart* scores_ = makeChart("scores");
    StageSelector* selector_ = new StageSelector;
};

class FixedScheduleView final : public RunView {
public:
    FixedScheduleView() {
        loss_->setLogScale(true);
        rate_->setLogScale(false);
        QGridLayout* grid = makeChartGrid(this);
        grid->addWidget(loss_, 0, 0, 1, 2);
        grid->addWidget(rate_, 1, 0);
        grid->addWidget(accuracy_, 1, 1);
    }

    void display(const RunRecord& run, const RunData& events) override {
        present(*loss_, lossPlot(events, {}), run);
        present(*rate_, metricPlot(events, "lr"), run);
        present(*accuracy_, metricPlot(events, "validation_" + scoreOf(events)), run);
    }

private:
    Chart* loss_ = makeChart("loss", 0.9);
    Chart* rate_ = makeChart("rate");
    Chart* accuracy_ = makeChart("accuracy");
};

} // namespace

std::vector<MethodView> makeTrainViews(const Experiment& experiment) {
    if (experiment.applies(keys::schedule::maxLr)) {
        return {{shown(Text::tr("Rate search")), new RateSearchView}};
    }
    return {{shown(Text::tr("Training")), new FixedScheduleView}};
}

} // namespace paceline
