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
            .metrics = {{"worker_loss", Text::tr("Each worker's loss"), Quantity::loss()},
                        {"worker_steps_per_second",
                         Text::tr("Each worker's speed"),
                         {.title = Text::tr("Steps a second"), .goal = Goal::Max, .startsAtZero = true}},
                        {"staleness", Text::tr("Staleness of pushes"), Quantity::countOf(Text::tr("Updates missed"))},
                        {"mean_staleness", Text::tr("Mean staleness")},
                        {"max_staleness", Text::tr("Highest staleness")},
                        {"pushes", Text::tr("Pushes")},
                        {"worker_steps", Text::tr("Steps of all workers")},
                        {"failed_workers", Text::tr("Failed workers")},
                        {"shard_bytes_up", Text::tr("Pushed to each shard"), Quantity::bytes()},
                        {"shard_bytes_down", Text::tr("Pulled from each shard"), Quantity::bytes()}},
            .results = scoresWith({{"mean_staleness"}, {"traffic"}})};
}

} // namespace paceline
