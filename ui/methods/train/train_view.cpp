#include "ui/methods/train/search_plots.h"
#include "ui/methods/train/stage_selector.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/method_views.h"
#include "ui/views/metric_plots.h"

namespace paceline {
namespace {

/// The four charts of a rate search.
class RateSearchView final : public ChartView {
public:
    explicit RateSearchView(bool isExpected = true) : isExpected_(isExpected) {
        // On a log axis the late stages, where the loss hardly moves, stay readable beside the first.
        loss_->setLogScale(true);
        connect(selector_, &StageSelector::picked, this, &RunView::outdated);
    }

    [[nodiscard]] QWidget* controls() const override { return selector_; }
    [[nodiscard]] bool hasContent(const RunData& events) const override {
        return isExpected_ || !events.placesOf("stage").empty();
    }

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
    bool isExpected_;
    SearchTrace search_;
    int shownStage_ = 0;
    Chart* loss_ = addChart("loss", {0, 0}, 0.9);
    Chart* rate_ = addChart("rate", {1, 0});
    Chart* trials_ = addChart("trials", {0, 1}, 0.8);
    Chart* scores_ = addChart("scores", {1, 1});
    StageSelector* selector_ = new StageSelector;
};

/// The loss, the accuracy and the rate.
class FixedScheduleView final : public ChartView {
public:
    FixedScheduleView() {
        loss_->setLogScale(true);
        rate_->setLogScale(false);
    }

    void display(const RunRecord& run, const RunData& events) override {
        present(*loss_, lossPlot(events, {}), run);
        present(*rate_, metricPlot(events, "lr"), run);
        present(*accuracy_, metricPlot(events, "validation_" + scoreOf(events)), run);
    }

private:
    Chart* loss_ = addChart("loss", {0, 0, 2}, 0.9);
    Chart* rate_ = addChart("rate", {1, 0});
    Chart* accuracy_ = addChart("accuracy", {1, 1});
};

} // namespace

std::vector<MethodView> makeTrainViews(const Experiment& experiment) {
    if (experiment.applies(keys::schedule::maxLr)) {
        return {{shown(Text::tr("Rate search")), new RateSearchView}};
    }
    return {{shown(Text::tr("Training")), new FixedScheduleView}};
}

RunView* makeRateSearchView() {
    return new RateSearchView(false);
}

std::vector<MethodView> withRateSearch(const MethodView& own, const Experiment& experiment) {
    return experiment.applies(keys::schedule::maxLr) ? std::vector{own, makeTrainViews(experiment).front()}
                                                     : std::vector{own};
}

} // namespace paceline
