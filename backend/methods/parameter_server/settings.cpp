#include "methods/parameter_server/settings.h"

#include "base/error.h"
#include "experiment/options/sections.h"

namespace paceline {

ServerSettings::ServerSettings(const Experiment& experiment, std::int64_t parameterCount)
    : algorithm(experiment[keys::server::algorithm]), parameters(parameterCount),
      shards(static_cast<int>(experiment[keys::server::shards])),
      workers(static_cast<int>(experiment[keys::server::workers])), period(experiment[keys::server::period]),
      hasRule(hasServerRate(experiment)), ruleIsLocal(experiment[keys::server::rmspropMode] == RulePlace::Local) {
    if (experiment.has(keys::server::maxStaleness)) {
        maxStaleness = experiment[keys::server::maxStaleness];
    }
    if (shards > parameters) {
        throw InputError(Text::tr("server.shards is %1, but the model has only %2 parameters. Use at most that many.")
                             .arg(shards)
                             .arg(parameters));
    }
}

} // namespace paceline
