#include "experiment/options/sections.h"

namespace paceline {

Condition always(bool holds) {
    return [holds](const Experiment&) { return holds; };
}

bool trainsNetwork(const Experiment& experiment) {
    return methodOf(experiment).trainsNetwork && !experiment.has(keys::data::script);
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
    return isSteered(experiment) &&
           experiment.isOneOf(keys::schedule::kind, {ScheduleKind::Search, ScheduleKind::AutoLrs});
}

} // namespace paceline
