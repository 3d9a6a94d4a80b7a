#include "history/run_abilities.h"

#include "base/error.h"
#include "experiment/options/sections.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

/// Its settings are spelt out. They are not parsed, as those of another version may not be understood.
bool hasClientsOfItsOwn(const RunRecord& run) {
    const Json settings = Json::parse(run.experimentJson, nullptr, false);
    const Json::json_pointer flag("/federated/own_clients");
    return settings.contains(flag) && settings[flag] == true;
}

} // namespace

void refuseIfDamaged(const RunRecord& run) {
    if (run.isDamaged) {
        throw InputError(run.failure);
    }
}

void refuseIfDeleted(const RunRecord& run) {
    if (run.deleted) {
        throw InputError(Text::tr("Run %1 is in the bin. “paceline restore %1” brings it back.").arg(run.id));
    }
}

void refuseIfLive(const RunRecord& run) {
    if (isLive(run.status)) {
        throw InputError(Text::tr("Run %1 is active. Stop it before deleting it.").arg(run.id));
    }
}

void refuseIfScripted(const RunRecord& run) {
    if (run.isScripted()) {
        throw InputError(Text::tr("Run %1 is trained by a script, so only the script can do that.").arg(run.id));
    }
}

bool followsOneRate(const RunRecord& run) {
    return methodNamed(run.method).isSteered && !run.isScripted() && !run.isDamaged && !hasClientsOfItsOwn(run);
}

bool hasTrainedModel(const RunRecord& run) {
    return (run.status == Status::Finished || run.status == Status::Stopped) && !run.isScripted() &&
           !methodNamed(run.method).runsCommand && !hasClientsOfItsOwn(run);
}

bool takesRate(const RunRecord& run) {
    return isLive(run.status) && followsOneRate(run);
}

} // namespace paceline
