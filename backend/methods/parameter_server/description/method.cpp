#include "experiment/options/sections.h"
#include "methods/parameter_server/description/keys.h"

namespace paceline {

Section serverSection();

Method parameterServerMethod() {
    const auto checkOptimizer = [](const Experiment& e) {
        return isScheduleFree(e)
                   ? Text::tr("A Schedule-Free optimiser averages its own steps, so it cannot work with a parameter "
                              "server. Choose another optimizer.kind.")
                   : Text();
    };
    const auto pushesUpdates = [](const Experiment& e) {
        return e[keys::server::algorithm] != ServerAlgorithm::Single;
    };
    return {.name = "parameter-server",
            .label = Text::tr("Parameter server"),
            .isSteered = true,
            .section = serverSection,
            .overrides = {.applies = {{keys::threads, always(false)}, {keys::compression::kind, pushesUpdates}},
                          .checks = {{keys::optimizer::kind, checkOptimizer}}},
            .results = scoresWith({{"mean_staleness", Text::tr("Mean staleness")}, trafficResult()})};
}

} // namespace paceline
