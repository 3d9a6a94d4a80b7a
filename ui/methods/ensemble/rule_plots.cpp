#include "ui/methods/ensemble/rule_plots.h"

#include "ui/theme/format.h"
#include "ui/views/metric_plots.h"

namespace paceline {
namespace {

Layer bestClientLevel(const RunData& events) {
    const QJsonObject best = events.firstRecord("best_client");
    auto accuracy = std::make_shared<Curve>();
    if (!best.isEmpty()) {
        accuracy->append(0, best["test_accuracy"].toDouble());
    }
    return {.name = shown(Text::tr("Client %1 alone").arg(best["client"].toInt())),
            .legend = shown(Text::tr("Best single client")),
            .shape = LayerShape::Level,
            .ink = textInk,
            .curve = accuracy};
}

Layer ruleBars(const RunData& events, const std::string& prefix, const Text& models, Ink ink) {
    auto accuracies = std::make_shared<Curve>();
    double place = 0;
    for (const EnsembleRule& rule : ensembleRules()) {
        if (const CurvePointer point = events.curve({prefix + rule.name}); point && point->size() > 0) {
            accuracies->append(place, point->values()[0]);
        }
        ++place;
    }
    return {.name = shown(models), .legend = shown(models), .shape = LayerShape::Bars, .ink = ink, .curve = accuracies};
}

} // namespace

std::vector<EnsembleRule> ensembleRules() {
    return {{"averaging", shown(Text::tr("Averaging"))}, {"weighted_averaging", shown(Text::tr("Weighted"))},
            {"voting", shown(Text::tr("Voting"))},       {"linear", shown(Text::tr("Linear"))},
            {"neural", shown(Text::tr("Neural"))},       {"fens", shown(Text::tr("FENS"))}};
}

Axis ruleAxis() {
    Axis axis{shown(Text::tr("Rule"))};
    for (const EnsembleRule& rule : ensembleRules()) {
        axis.names << rule.title;
    }
    return axis;
}

Plot rulesPlot(const RunData& events) {
    return {.title = shown(Text::tr("Test accuracy by rule")),
            .x = ruleAxis(),
            .y = metricAxis("test_accuracy"),
            .layers = {ruleBars(events, "ensemble_", Text::tr("Final models"), 0),
                       ruleBars(events, "ensemble_best_", Text::tr("Best models"), 1), bestClientLevel(events)}};
}

Plot ruleTrafficPlot(const RunData& events) {
    Plot plot{.title = shown(Text::tr("Accuracy against traffic, final models")),
              .x = axisOf(XAxis::Bytes),
              .y = metricAxis("test_accuracy")};
    plot.x.atLeast.include(0);
    Ink ink = 0;
    for (const EnsembleRule& rule : ensembleRules()) {
        auto dot = std::make_shared<Curve>();
        if (const CurvePointer point = events.curve({"ensemble_" + rule.name}); point && point->size() > 0) {
            dot->append(point->x(XAxis::Bytes)[0], point->values()[0]);
            plot.x.atLeast.include(point->x(XAxis::Bytes)[0] * 1.08);
        }
        plot.layers.push_back(
            {.name = rule.title, .legend = rule.title, .shape = LayerShape::Dots, .ink = ink++, .curve = dot});
    }
    plot.layers.push_back(bestClientLevel(events));
    return plot;
}

} // namespace paceline
