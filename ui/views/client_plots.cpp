#include "ui/views/client_plots.h"

#include "ui/theme/format.h"
#include "ui/views/metric_plots.h"

#include <QJsonArray>

namespace paceline {
namespace {

void addRange(Plot& plot, const RunData& events, const ClientSpread::Groups& groups) {
    const auto lowest = events.makeCurve();
    const auto highest = events.makeCurve();
    const auto mean = events.makeCurve();
    for (const auto& [step, group] : groups) {
        if (group.count > 0) {
            lowest->append({group.at, group.values.low});
            highest->append({group.at, group.values.high});
            mean->append({group.at, group.sum / group.count});
        }
    }
    const QString name = shown(Text::tr("Mean of clients"));
    plot.layers = {
        {.legend = shown(Text::tr("Lowest to highest")), .shape = LayerShape::Band, .curve = lowest, .upper = highest},
        {.name = name, .legend = name, .curve = mean, .noisy = true}};
}

void addCounts(Plot& plot, const ClientSpread::Groups& groups) {
    auto counts = std::make_shared<Curve>();
    for (const auto& [step, group] : groups) {
        counts->append(static_cast<double>(step), group.count);
    }
    plot.x = axisOf(XAxis::Step);
    plot.x.atLeast.include(1);
    plot.layers = {{.name = plot.title, .shape = LayerShape::Bars, .curve = counts}};
}

void addBarsByClient(Plot& plot, const RunData::CurveRange& curves, const QStringList& names) {
    auto values = std::make_shared<Curve>();
    for (const auto& [series, curve] : curves) {
        values->append(series.client, curve->size() > 0 ? curve->values()[0] : 0);
    }
    plot.x = clientAxis(names);
    plot.layers = {{.name = plot.y.title, .shape = LayerShape::Bars, .curve = values}};
}

CurvePointer numberedFromOne(const Curve& curve) {
    auto numbered = std::make_shared<Curve>();
    for (std::size_t index = 0; index < curve.size(); ++index) {
        numbered->append(static_cast<double>(index + 1), curve.values()[index]);
    }
    return numbered;
}

} // namespace

Plot clientPlot(const RunData& events, const std::string& metric, ClientPace pace) {
    const bool byEpoch = pace == ClientPace::Epochs;
    const bool isFlag = metric == "client_dropped" || metric == "client_non_finite" || metric == "client_late";
    const bool isOnce = metric.ends_with("test_accuracy") || metric.starts_with("client_shared_") ||
                        metric.starts_with("client_personal_");
    const RunData::CurveRange curves = events.curvesOf(metric);
    Plot plot{.title = metricTitle(metric), .y = metricAxis(metric)};
    if (byEpoch) {
        plot.x = {shown(Text::tr("Epoch")), Unit::Count};
    }
    if (isOnce || (isFlag && byEpoch)) {
        addBarsByClient(plot, curves, events.clientNames());
    } else if (isFlag) {
        addCounts(plot, events.spreadOf(metric).byStep);
    } else if (std::ranges::distance(curves) > mostClientLines) {
        addRange(plot, events, byEpoch ? events.spreadOf(metric).byOrdinal : events.spreadOf(metric).byStep);
    } else {
        for (const auto& [series, curve] : curves) {
            Layer& layer = plot.layers.emplace_back(metricLayer(events, series));
            layer.legend = events.clientName(series.client);
            layer.noisy = true;
            layer.curve = byEpoch ? numberedFromOne(*curve) : curve;
        }
    }
    return plot;
}

LabelMix recordedMix(const RunData& events) {
    const QJsonObject record = events.firstRecord("partition");
    LabelMix mix{record["classes"].toVariant().toStringList(), {}, events.clientNames()};
    for (const QJsonValue client : record["counts"].toArray()) {
        std::vector<std::int64_t>& counts = mix.counts.emplace_back();
        for (const QJsonValue count : client.toArray()) {
            counts.push_back(count.toInteger());
        }
    }
    return mix;
}

} // namespace paceline
