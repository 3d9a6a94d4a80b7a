#include "core/options/sections.h"

#include <algorithm>

namespace paceline {

Condition when(std::string key, std::vector<std::string> names) {
    return [key = std::move(key), names = std::move(names)](const Experiment& experiment) {
        return experiment.applies(key) && std::ranges::find(names, experiment.text(key)) != names.end();
    };
}

Condition always(bool holds) {
    return [holds](const Experiment&) { return holds; };
}

bool trainsNetwork(const Experiment& experiment) {
    return methodOf(experiment).trainsNetwork && !experiment.has("data.script");
}

bool followsSchedule(const Experiment& experiment) {
    return isSteered(experiment) || hasClients(experiment);
}

bool isSteered(const Experiment& experiment) {
    return methodOf(experiment).isSteered;
}

bool hasClients(const Experiment& experiment) {
    return methodOf(experiment).hasClients;
}

bool searchesRate(const Experiment& experiment) {
    return isSteered(experiment) && experiment.isOneOf("schedule.kind", {"search", "autolrs"});
}

} // namespace paceline
