#include "ui/methods/ensemble/study_plots.h"

#include "ui/methods/ensemble/rule_plots.h"
#include "ui/theme/format.h"
#include "ui/views/study/study_plots.h"

namespace paceline {

std::vector<Plot> ensembleStudyPlots(const std::vector<StudyVariant>& variants,
                                     const std::vector<PlottedRun>& /*runs*/) {
    Plot bars{
        .title = shown(Text::tr("Mean test accuracy by rule")), .x = ruleAxis(), .y = metricAxis("test_accuracy")};
    Plot traffic{
        .title = shown(Text::tr("Each rule's accuracy against its traffic")), .x = axisOf(XAxis::Bytes), .y = bars.y};
    for (const StudyVariant& variant : variants | std::views::take(mostOverlaidRuns)) {
        auto accuracies = std::make_shared<Curve>();
        for (const EnsembleRule& rule : ensembleRules()) {
            const auto accuracy = variant.summary({"ensemble." + rule.name});
            const auto bytes = variant.summary({"ensemble_bytes." + rule.name});
            if (accuracy && bytes) {
                accuracies->append(static_cast<double>(accuracies->size()), accuracy->mean);
                auto dot = std::make_shared<Curve>();
                dot->append(bytes->mean, accuracy->mean);
                traffic.layers.push_back({.name = variant.name + ", " + rule.title,
                                          .shape = LayerShape::Dots,
                                          .ink = variant.ink,
                                          .curve = dot});
            }
        }
        bars.layers.push_back(
            {.name = variant.name, .shape = LayerShape::Bars, .ink = variant.ink, .curve = accuracies});
    }
    return {bars, traffic};
}

} // namespace paceline
