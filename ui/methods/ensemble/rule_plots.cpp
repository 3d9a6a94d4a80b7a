#include "ui/methods/ensemble/rule_plots.h"

#include "ui/theme/format.h"
#include "ui/views/method_views.h"
#include "ui/views/study/variants.h"

namespace paceline {
namespace {

struct EnsembleRule {
    std::string name;
    QString title;
};

/// In the order in which a run applies them.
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

Layer bestClientLevel(const RunData& events) {
    const QJsonObject best = events.firstRecord("best_client");
    auto accuracy = std::make_shared<Curve>();
    if (!best.isEmpty()) {
        accuracy->append(0, best["test_accuracy"].toDouble());
    }
    return {.name = shown(Text::tr("Client %1 alone").arg(events.clientName(best["client"].toInt()).toStdString())),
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

std::vector<Plot> ensembleStudyPlots(const std::vector<StudyVariant>& variants,
                                     const std::vector<PlottedRun>& /*runs*/) {
    Plot bars{
        .title = shown(Text::tr("Mean test accuracy by rule")), .x = ruleAxis(), .y = metricAxis("test_accuracy")};
    Plot traffic{
        .title = shown(Text::tr("Each rule's accuracy against its traffic")), .x = axisOf(XAxis::Bytes), .y = bars.y};
    for (const StudyVariant& variant : variants) {
        auto accuracies = std::make_shared<Curve>();
        for (const EnsembleRule& rule : ensembleRules()) {
            const auto accuracy = variant.summary({"ensemble." + rule.name});
            const auto bytes = variant.summary({"ensemble_bytes." + rule.name});
            if (accuracy && bytes) {
                accuracies->append(static_cast<double>(accuracies->size()), accuracy->mean);
                auto dot = std::make_shared<Curve>();
                dot->append(bytes->mean, accuracy->mean);
                traffic.layers.push_back({.name = variant.name + ", " + rule.title,
                                          .legend = variant.name,
                                          .shape = LayerShape::Dots,
                                          .ink = variant.ink,
                                          .curve = dot});
            }
        }
        bars.layers.push_back({.name = variant.name,
                               .legend = variant.name,
                               .shape = LayerShape::Bars,
                               .ink = variant.ink,
                               .curve = accuracies,
                               .mark = variant.dash + 1});
    }
    return {bars, traffic};
}

} // namespace paceline
