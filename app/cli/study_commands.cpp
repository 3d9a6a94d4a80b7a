#include "app/cli/commands.h"
#include "app/cli/host_commands.h"
#include "app/cli/progress_printer.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "history/run_abilities.h"
#include "history/studies.h"
#include "history/study_scores.h"
#include "placement/launcher.h"
#include "placement/placement.h"
#include "placement/run_queue.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace paceline::cli {
namespace {

StudyId studyOf(const History& history, RunId id) {
    refuseIfDeleted(history.run(id));
    const StudyId study = history.run(id).study;
    if (study == 0) {
        throw InputError(Text::tr("Run %1 is in no study.").arg(id));
    }
    return study;
}

void stopAll(History& history, StudyId study) {
    // At once, or the queue would start the next run as each one stops.
    Transaction transaction(history.database(), Transaction::Mode::Write);
    for (const RunRecord& run : history.runsOfStudy(study)) {
        history.request(run.id, Request::Stop);
    }
    transaction.commit();
}

/// Waits until every run of the study has ended. Ctrl-C stops them all.
void watch(History& history, StudyId study) {
    const bool isHere = std::ranges::all_of(history.runsOfStudy(study), &RunRecord::isHere);
    const std::atomic<bool>& interrupted = isHere ? catchInterrupts() : catchCtrlC();
    StatusLine status;
    for (bool stopping = false;; std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
        if (interrupted && !std::exchange(stopping, true)) {
            stopAll(history, study);
        }
        history.noticeDeadRuns();
        const std::vector<RunRecord> runs = history.runsOfStudy(study);
        const auto ended = std::ranges::count_if(runs, hasEnded, &RunRecord::status);
        if (ended == std::ssize(runs)) {
            return;
        }
        keepQueueAwake(history);
        status.show(Text::tr("%1 of %2 runs have ended").arg(ended).arg(runs.size()).str());
    }
}

int reportStudy(const History& history, StudyId study, bool json) {
    const std::vector<RunRecord> runs = history.runsOfStudy(study);
    int exitStatus = Done;
    for (const RunRecord& run : runs) {
        if (run.status == Status::Failed) {
            tell(Text::tr("Run %1 failed. %2").arg(run.id).arg(run.failure));
            exitStatus = RunFailed;
        } else if (!run.failure.empty()) {
            tell(Text::tr("Run %1 was not resumed. %2").arg(run.id).arg(run.failure));
            exitStatus = RunFailed;
        }
    }
    const Experiment settings = studyExperiment(history, study);
    const auto best = std::ranges::min_element(
        runs, {}, [&](const RunRecord& run) { return lossOfScore(settings, scoreOf(settings, run)); });
    const std::optional<double> score = scoreOf(settings, *best);
    const bool goesByMetric = settings.applies(keys::study::metric);
    if (goesByMetric && !score && std::ranges::count(runs, Status::Finished, &RunRecord::status) > 0) {
        tell(Text::tr("No run has the result “%1”. Check study.metric.").arg(metricOfStudy(settings)));
    } else if (goesByMetric && score) {
        tell(Text::tr("The best is run %1, with %2 = %3: %4")
                 .arg(best->id)
                 .arg(metricOfStudy(settings))
                 .arg(*score)
                 .arg(best->variant));
    }
    if (score && settings.has(keys::study::tune)) {
        exitStatus = Done; // Trials that diverge are part of a search.
    }
    if (std::ranges::count(runs, Status::Stopped, &RunRecord::status) > std::ranges::count_if(runs, isPruned)) {
        tell(Text::tr("“paceline resume %1 --study” goes on with the study.").arg(runs.front().id));
    }
    printRuns(runs, json);
    return exitStatus;
}

int followStudy(History& history, StudyId study, const RunArguments& arguments) {
    if (!arguments.detach) {
        watch(history, study);
    }
    return reportStudy(history, study, arguments.json);
}

} // namespace

int runStudy(const Experiment& study, const PlacementChoice& placement, const RunArguments& arguments) {
    History history;
    placement.isDirect() ? catchInterrupts() : catchCtrlC();
    const StudyId id = studyOf(history, startDetached(history, study, placement));
    const std::vector<RunRecord> runs = history.runsOfStudy(id);
    tell(Text::tr("Queued the runs %1 to %2.").arg(runs.front().id).arg(runs.back().id));
    return followStudy(history, id, arguments);
}

int growStudyOf(RunId id, const RunArguments& arguments) {
    History history = openHistory();
    const StudyId study = studyOf(history, id);
    Experiment edited = studyExperiment(history, study);
    for (const std::string& assignment : arguments.assignments) {
        edited.assign(assignment);
    }
    const PlacementChoice placement = choiceOf(history.run(id));
    if (!placement.isDirect()) {
        signIn(placement, history.home());
    }
    const std::vector<RunId> added = growDetached(history, study, edited, placement);
    tell(Text::tr("Queued the runs %1 to %2.").arg(added.front()).arg(added.back()));
    return followStudy(history, study, arguments);
}

int resumeStudyOf(RunId id, const RunArguments& arguments) {
    History history;
    const StudyId study = studyOf(history, id);
    resumeStudy(history, study);
    return followStudy(history, study, arguments);
}

int stopStudyOf(RunId id, bool json) {
    History history;
    const StudyId study = studyOf(history, id);
    stopAll(history, study);
    watch(history, study);
    printRuns(history.runsOfStudy(study), json);
    return Done;
}

int queue() {
    History history;
    workThroughQueue(history);
    return Done;
}

} // namespace paceline::cli
