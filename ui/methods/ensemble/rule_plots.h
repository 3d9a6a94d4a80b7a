#pragma once

#include "ui/charts/plot.h"
#include "ui/store/run_data.h"

namespace paceline {

struct EnsembleRule {
    std::string name;
    QString title;
};

/// In the order in which a run applies them.
std::vector<EnsembleRule> ensembleRules();
/// The rules' titles, as the names of an x axis.
Axis ruleAxis();

/// Each rule's test accuracy on the final and on the best models, against the best single client.
Plot rulesPlot(const RunData& events);
Plot ruleTrafficPlot(const RunData& events);

} // namespace paceline
