#include "ui/methods/parameter_server/server_view.h"

#include "ui/methods/parameter_server/server_plots.h"
#include "ui/methods/train/train_view.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"

namespace paceline {
namespace {

class ServerView final : public RunView {
public:
    explicit ServerView(std::string score) : score_(std::move(score)) {
        loss_->setLogScale(true);
        QGridLayout* grid = makeChartGrid(this, 6);
        grid->addWidget(loss_, 0, 0, 1, 3);
        grid->addWidget(tester_, 0, 3, 1, 3);
        grid->addWidget(speed_, 1, 0, 1, 2);
        grid->addWidget(staleness_, 1, 2, 1, 2);
        grid->addWidget(traffic_, 1, 4, 1, 2);
    }

    void display(const RunRecord& run, const RunData& events) override {
        histogram_.update(events);
        present(*loss_, memberPlot(events, "worker_loss"), run);
        present(*tester_, testerPlot(events, score_), run);
        present(*speed_, memberPlot(events, "worker_steps_per_second"), run);
        present(*staleness_, histogram_.plot(), run);
        present(*traffic_, shardTrafficPlot(events), run);
    }

private:
    std::string score_;
    StalenessHistogram histogram_;
    Chart* loss_ = makeChart("workerLoss", 0.9);
    Chart* tester_ = makeChart("tester");
    Chart* speed_ = makeChart("workerSpeed");
    Chart* staleness_ = makeChart("staleness");
    Chart* traffic_ = makeChart("shardTraffic");
};

} // namespace

std::vector<MethodView> makeServerViews(const Experiment& experiment) {
    std::vector<MethodView> views = {
        {shown(Text::tr("Parameter server")), new ServerView(experiment[keys::train::metric])}};
    if (experiment.applies(keys::schedule::maxLr)) {
        views.push_back(makeTrainViews(experiment).front());
    }
    return views;
}

} // namespace paceline
