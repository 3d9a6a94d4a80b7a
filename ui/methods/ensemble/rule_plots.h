#pragma once

#include "ui/charts/plot.h"
#include "ui/store/run_data.h"

namespace paceline {

/// Each rule's test accuracy on the final and on the best models, against the best single client.
Plot rulesPlot(const RunData& events);
Plot ruleTrafficPlot(const RunData& events);

} // namespace paceline
