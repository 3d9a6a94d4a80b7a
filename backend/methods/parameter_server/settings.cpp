#include "methods/parameter_server/settings.h"

#include "core/error.h"
#include "core/options/sections.h"

namespace paceline {

ServerSettings::ServerSettings(const Experiment& experiment, std::int64_t parameterCount)
    : algorithm(experiment.text("server.algorithm") == "downpour" ? Algorithm::Downpour
                : experiment.text("server.algorithm") == "single" ? Algorithm::Single
                                                                  : Algorithm::Elastic),
      parameters(parameterCount), shards(static_cast<int>(experiment.integer("server.shards"))),
      workers(static_cast<int>(experiment.integer("server.workers"))), period(experiment.integer("server.period")),
      hasRule(hasServerRate(experiment)), ruleIsLocal(experiment.text("server.rmsprop_mode") == "local") {
    if (experiment.has("server.max_staleness")) {
        maxStaleness = experiment.integer("server.max_staleness");
    }
    if (shards > parameters) {
        throw InputError(Text::tr("server.shards is %1, but the model has only %2 parameters. Use at most that many.")
                             .arg(shards)
                             .arg(parameters));
    }
}

} // namespace paceline
