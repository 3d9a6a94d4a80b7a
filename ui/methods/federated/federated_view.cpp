#include "methods/federated/description/attack.h"
#include "methods/federated/description/defence.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/federated/description/privacy.h"
#include "ui/methods/federated/client_views.h"
#include "ui/methods/script/script_views.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/client_plots.h"
#include "ui/views/method_views.h"
#include "ui/views/metric_plots.h"

namespace paceline {
namespace {

Plot roundLossPlot(const RunData& events) {
    Plot plot = clientPlot(events, "client_loss", ClientPace::Rounds);
    plot.y.log = true;
    return plot;
}

CurvePointer runningSum(const RunData& events, const std::string& metric) {
    const CurvePointer curve = events.curve({metric});
    auto sums = events.makeCurve();
    double sum = 0;
    for (std::size_t index = 0; curve && index < curve->size(); ++index) {
        sum += curve->values()[index];
        sums->append({curve->positionAt(index), sum});
    }
    return sums;
}

Plot roundTrafficPlot(const RunData& events) {
    const QString up = shown(Text::tr("From clients"));
    const QString down = shown(Text::tr("To clients"));
    Plot plot{.title = shown(Text::tr("Traffic of the kept rounds")),
              .y = {shown(Text::tr("Sent so far")), Unit::ByteCount}};
    plot.y.atLeast.include(0);
    // Dashed, because without compression one lies on the other.
    plot.layers = {
        {.name = down, .legend = down, .ink = 1, .curve = runningSum(events, "bytes_down")},
        {.name = up, .legend = up, .shape = LayerShape::DashedLine, .curve = runningSum(events, "bytes_up")}};
    return plot;
}

void addParticipation(HeatMap& map, const RunData& events, const std::string& metric, HeatMap::Mark mark) {
    for (const auto& [series, curve] : events.curvesOf(metric)) {
        const CurvePointer loss = events.curve({.metric = "client_loss", .client = series.client});
        for (std::size_t index = 0; index < curve->size(); ++index) {
            HeatMap::Cell cell{.x = static_cast<int>(curve->x(XAxis::Step)[index]), .y = series.client, .mark = mark};
            if (mark == HeatMap::Mark::None) {
                cell.value = curve->values()[index];
                cell.detail = loss && index < loss->size() ? loss->values()[index] : std::nan("");
            }
            map.highest = std::max(map.highest, cell.value);
            map.columns.include(cell.x);
            map.rows.include(cell.y);
            map.cells.push_back(cell);
        }
    }
}

Plot participationPlot(const RunData& events, std::size_t clients) {
    HeatMap map{.valueName = shown(Text::tr("Weight")),
                .unit = Unit::Percent,
                .highest = std::numeric_limits<double>::min(),
                .detailName = shown(Text::tr("Loss")),
                .ringName = shown(events.curvesOf("client_late").empty() ? Text::tr("Dropped out")
                                                                         : Text::tr("Late or dropped out")),
                .crossName = shown(Text::tr("Not finite")),
                .rows = {0, static_cast<double>(clients) - 1}};
    addParticipation(map, events, "client_weight", HeatMap::Mark::None);
    if (!map.cells.empty()) {
        // Room above an equal share, or clients that weigh about the same would make a wall of the strongest colour.
        const double equalShare = (map.columns.high - map.columns.low + 1) / static_cast<double>(map.cells.size());
        map.highest = std::min(std::max(map.highest, 3 * equalShare), 1.0);
    }
    for (const int client : events.hostileClients()) {
        map.arrowName = shown(Text::tr("Hostile"));
        map.columns.include(0);
        map.cells.push_back({.x = 0, .y = client, .mark = HeatMap::Mark::Arrow});
    }
    addParticipation(map, events, "client_dropped", HeatMap::Mark::Ring);
    addParticipation(map, events, "client_late", HeatMap::Mark::Ring);
    addParticipation(map, events, "client_non_finite", HeatMap::Mark::Cross);
    return {.title = shown(Text::tr("Each client's participation and weight")),
            .x = axisOf(XAxis::Step, true),
            .y = clientAxis(events.clientNames()),
            .heat = std::make_shared<HeatMap>(std::move(map))};
}

/// Accuracy, loss and traffic by round, and each client's labels, weight and participation.
class FederatedView final : public ChartView {
public:
    explicit FederatedView(std::string metric) : ChartView(6), metric_(std::move(metric)) {}

    void display(const RunRecord& run, const RunData& events) override {
        // The label mix never changes, and is the dearest to draw.
        if (mix_.counts.empty()) {
            mix_ = recordedMix(events);
            present(*labels_, mix_.sharesPlot(), run);
        }
        // Clients of a script's own need not tell their labels.
        if (mix_.counts.empty() && !events.curvesOf("clients").empty()) {
            present(*labels_, scoreBySplitPlot(events, "loss"), run);
        }
        present(*accuracy_, scoreBySplitPlot(events, metric_), run);
        present(*loss_, roundLossPlot(events), run);
        present(*traffic_, roundTrafficPlot(events), run);
        present(*participation_, participationPlot(events, mix_.counts.size()), run);
    }

private:
    std::string metric_;
    LabelMix mix_;
    Chart* accuracy_ = addChart("roundAccuracy", {0, 0, 2});
    Chart* loss_ = addChart("clientLoss", {0, 2, 2});
    Chart* traffic_ = addChart("traffic", {0, 4, 2});
    Chart* labels_ = addChart("labelMix", {1, 0, 2});
    Chart* participation_ = addChart("participation", {1, 2, 4});
};

/// A private run stores nothing of its clients.
class PrivateView final : public ChartView {
public:
    explicit PrivateView(const Experiment& experiment) : metric_(experiment[keys::train::metric]) {
        if (experiment.has(keys::privacy::epsilon)) {
            budget_->append(0, experiment[keys::privacy::epsilon]);
        }
    }

    void display(const RunRecord& run, const RunData& events) override {
        present(*accuracy_, scoreBySplitPlot(events, metric_), run);
        Plot spent = metricPlot(events, "epsilon");
        if (budget_->size() > 0 && !spent.layers.empty()) {
            const QString name = shown(Text::tr("Budget"));
            spent.layers.front().legend = shown(Text::tr("Spent, trials included"));
            spent.layers.push_back(
                {.name = name, .legend = name, .shape = LayerShape::Level, .ink = mutedInk, .curve = budget_});
        }
        present(*spent_, std::move(spent), run);
        present(*loss_, scoreBySplitPlot(events, "loss"), run);
        Plot traffic = roundTrafficPlot(events);
        traffic.title = shown(Text::tr("Expected traffic of the kept rounds"));
        present(*traffic_, std::move(traffic), run);
    }

private:
    std::string metric_;
    std::shared_ptr<Curve> budget_ = std::make_shared<Curve>();
    Chart* accuracy_ = addChart("roundAccuracy", {0, 0});
    Chart* spent_ = addChart("privacySpent", {0, 1});
    Chart* loss_ = addChart("roundLoss", {1, 0});
    Chart* traffic_ = addChart("traffic", {1, 1});
};

} // namespace

std::vector<MethodView> makeFederatedViews(const Experiment& experiment) {
    if (isPrivate(experiment)) {
        return withRateSearch({shown(Text::tr("Privacy")), new PrivateView(experiment)}, experiment);
    }
    std::vector<MethodView> views =
        withRateSearch({shown(Text::tr("Federation")), new FederatedView(experiment[keys::train::metric])}, experiment);
    if (experiment[keys::federated::clientValidation] > 0) {
        views.push_back({shown(Text::tr("Clients")), makeClientScoresView()});
    }
    if (hostileCount(experiment) > 0 || experiment[keys::federated::aggregation] != AggregationRule::Mean) {
        views.push_back({shown(Text::tr("Trust")), makeTrustView()});
    }
    if (hasOwnAlgorithm(experiment)) {
        views.push_back({shown(Text::tr("Code")), makeCodeView()});
    }
    return views;
}

} // namespace paceline
