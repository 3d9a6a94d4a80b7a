#include "ui/methods/federated/client_views.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/client_plots.h"
#include "ui/views/metric_plots.h"

#include <QJsonArray>

namespace paceline {
namespace {

/// That of their mark in the map of participation.
constexpr auto hostileInk = static_cast<Ink>(HeatMap::Mark::Arrow);

Plot trustByClientPlot(const RunData& events) {
    const std::array kinds = {std::make_shared<Curve>(), std::make_shared<Curve>()};
    const std::set<int>& hostile = events.hostileClients();
    for (const auto& [series, curve] : events.curvesOf("client_weight")) {
        double sum = 0;
        for (std::size_t index = 0; index < curve->size(); ++index) {
            sum += curve->values()[index];
        }
        kinds.at(hostile.contains(series.client) ? 1 : 0)
            ->append(series.client, sum / static_cast<double>(curve->size()));
    }
    const QString honestName = shown(Text::tr("Honest"));
    const QString hostileName = shown(Text::tr("Hostile"));
    // Dots, as a client that was never trusted would have no bar.
    return {.title = shown(Text::tr("Each client's mean weight in its rounds")),
            .x = clientAxis(events.clientNames()),
            .y = metricAxis("client_weight"),
            .layers = {{.name = honestName, .legend = honestName, .shape = LayerShape::Dots, .curve = kinds[0]},
                       {.name = hostileName,
                        .legend = hostileName,
                        .shape = LayerShape::Dots,
                        .ink = hostileInk,
                        .curve = kinds[1],
                        .mark = 3}}};
}

Plot hostileWeightPlot(const RunData& events) {
    Plot plot = metricPlot(events, "hostile_weight");
    const std::set<int>& hostile = events.hostileClients();
    const auto share = std::make_shared<Curve>();
    share->append(0, static_cast<double>(hostile.size()) /
                         static_cast<double>(events.firstRecord("partition")["counts"].toArray().size()));
    if (!plot.layers.empty()) {
        plot.layers.front().ink = hostileInk;
        plot.layers.front().legend = shown(Text::tr("Their weight"));
        const QString name = shown(Text::tr("Their share of the clients"));
        plot.layers.push_back(
            {.name = name, .legend = name, .shape = LayerShape::Level, .ink = mutedInk, .curve = share});
    }
    return plot;
}

class TrustView final : public ChartView {
public:
    TrustView() : ChartView(1) {}

    void display(const RunRecord& run, const RunData& events) override {
        present(*byClient_, trustByClientPlot(events), run);
        byRound_->setVisible(!events.hostileClients().empty());
        if (!byRound_->isHidden()) {
            present(*byRound_, hostileWeightPlot(events), run);
        }
    }

private:
    Chart* byClient_ = addChart("trust", {0, 0});
    Chart* byRound_ = addChart("hostileWeight", {1, 0});
};

} // namespace

RunView* makeTrustView() {
    return new TrustView;
}

} // namespace paceline
