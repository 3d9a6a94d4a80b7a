#include "history/run_abilities.h"

#include "base/error.h"
#include "experiment/options/sections.h"

namespace paceline {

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
    return methodNamed(run.method).isSteered && !run.isScripted() && !run.isDamaged;
}

bool hasTrainedModel(const RunRecord& run) {
    return (run.status == Status::Finished || run.status == Status::Stopped) && !run.isScripted() &&
           !methodNamed(run.method).runsCommand;
}

bool takesRate(const RunRecord& run) {
    return isLive(run.status) && followsOneRate(run);
}

} // namespace paceline
