#include "launch/local_launcher.h"

#include "launch/detached_process.h"
#include "launch/run_queue.h"

namespace paceline {

RunId startDetached(History& history, const Experiment& experiment) {
    experiment.validate();
    if (experiment.isStudy()) {
        const StudyId study = history.createStudy(experiment);
        wakeQueue(history);
        return history.runsOfStudy(study).front().id;
    }
    const RunClaim claim = history.create(experiment);
    spawnRun(history, claim);
    return claim.id;
}

void resumeDetached(History& history, RunId id) {
    history.noticeDeadRuns();
    const RunRecord run = history.run(id);
    if (isLive(run.status)) {
        history.request(id, Request::None);
    } else if (run.study != 0 && run.status != Status::Finished) {
        history.requeue(id);
        wakeQueue(history);
    } else {
        spawnRun(history, history.claim(id));
    }
}

void resumeStudy(History& history, StudyId study) {
    history.noticeDeadRuns();
    Transaction transaction(history.database(), Transaction::Mode::Write);
    for (const RunRecord& run : history.runsOfStudy(study)) {
        history.request(run.id, Request::None);
        history.requeue(run.id);
    }
    transaction.commit();
    wakeQueue(history);
}

} // namespace paceline
