#include "ui/charts/label_mix.h"
#include "ui/methods/federated/client_views.h"
#include "ui/theme/format.h"
#include "ui/views/chart_grid.h"
#include "ui/views/metric_plots.h"

namespace paceline {
namespace {

Plot scoresByRoundPlot(const RunData& events, const std::string& score) {
    Plot plot{.title = shown(Text::tr("On the rows that the clients set aside")),
              .y = metricAxis("mean_client_" + score)};
    for (const auto& [metric, legend, ink, shape] :
         {std::tuple("mean_client_", Text::tr("Shared model, mean"), 0, LayerShape::Line),
          std::tuple("worst_client_", Text::tr("Shared model, worst client"), 0, LayerShape::DashedLine),
          std::tuple("personal_", Text::tr("Own models, mean"), 1, LayerShape::Line)}) {
        plot.layers.push_back({.name = shown(legend),
                               .legend = shown(legend),
                               .shape = shape,
                               .ink = ink,
                               .curve = events.curve({metric + score})});
    }
    return plot;
}

Plot finalScoresPlot(const RunData& events, const std::string& score) {
    Plot plot{.title = shown(events.hostileClients().empty() ? Text::tr("Each client at the end")
                                                             : Text::tr("Each honest client at the end")),
              .x = clientAxis(events.clientNames()),
              .y = metricAxis("client_shared_" + score),
              .placeholder = shown(Text::tr("Each client is scored when the run ends."))};
    for (const auto& [metric, legend] : {std::pair("client_shared_", Text::tr("Shared model")),
                                         std::pair("client_personal_", Text::tr("Its own model"))}) {
        const auto bars = std::make_shared<Curve>();
        for (const auto& [series, curve] : events.curvesOf(metric + score)) {
            bars->append(series.client, curve->size() > 0 ? curve->values()[0] : 0);
        }
        if (bars->size() > 0) {
            plot.layers.push_back({.name = shown(legend),
                                   .legend = shown(legend),
                                   .shape = LayerShape::Bars,
                                   .ink = static_cast<Ink>(plot.layers.size()),
                                   .curve = bars});
        }
    }
    return plot;
}

class ClientScoresView final : public ChartView {
public:
    ClientScoresView() : ChartView(1) {}

    void display(const RunRecord& run, const RunData& events) override {
        const std::string score = scoreOf(events) == "r2" ? "rmse" : "accuracy";
        present(*byRound_, scoresByRoundPlot(events, score), run);
        present(*byClient_, finalScoresPlot(events, score), run);
    }

private:
    Chart* byRound_ = addChart("clientScoresByRound", {0, 0});
    Chart* byClient_ = addChart("clientScores", {1, 0});
};

} // namespace

RunView* makeClientScoresView() {
    return new ClientScoresView;
}

} // namespace paceline
