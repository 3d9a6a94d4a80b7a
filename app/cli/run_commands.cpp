#include "app/cli/commands.h"
#include "app/cli/progress_printer.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "core/experiment_file.h"
#include "core/presets.h"
#include "core/study.h"
#include "engine/runner.h"
#include "history/stored_event.h"
#include "launch/local_launcher.h"

#include <algorithm>
#include <cmath>

namespace paceline::cli {
namespace {

Experiment readExperiment(const RunArguments& arguments) {
    const Path file = findExperimentFile(arguments.experiment);
    Experiment experiment = readExperimentFile(file);
    if (!experiment.given().contains("name")) {
        experiment.set("name", file.stem().string());
    }
    for (const std::string& assignment : arguments.assignments) {
        experiment.assign(assignment);
    }
    return experiment;
}

PreparedRun prepareWithProgress(const Experiment& experiment) {
    StatusLine status;
    return prepareRun(experiment, [&status](double fraction) {
        status.show(Text::tr("reading the data, %1%").arg(std::lround(100 * fraction)).str());
    });
}

int report(const History& history, RunId id, bool json, bool refused = false) {
    const RunRecord run = history.run(id);
    if (run.status == Status::Failed) {
        tell(Text::tr("Run %1 failed. %2").arg(id).arg(run.failure));
    } else if (run.status == Status::Stopped) {
        tell(Text::tr("“paceline resume %1” goes on with it.").arg(id));
    }
    if (json || run.status != Status::Failed) {
        printRun(run, history.runFolder(id), json);
    }
    if (run.status != Status::Failed) {
        return Done;
    }
    return refused ? Refused : RunFailed;
}

int workInForeground(History& history, const RunClaim& claim, PreparedRun prepared, EventNumber seen, bool json) {
    std::optional<ProgressPrinter> printer(std::in_place, history.home(), claim.id, seen);
    const RunOutcome outcome = executeRun(history, claim, std::move(prepared), catchInterrupts());
    printer.reset();
    return report(history, claim.id, json, outcome.refused);
}

/// Polls the history until `reached` holds for the run's status.
void waitUntil(History& history, RunId id, const std::function<bool(Status)>& reached) {
    for (; !reached(history.run(id).status); history.noticeDeadRuns()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

/// A paused run still has its own process, so this one only watches it.
int unpauseAndWatch(History& history, RunId id, EventNumber seen, bool json) {
    history.request(id, Request::None);
    std::optional<ProgressPrinter> printer(std::in_place, history.home(), id, seen);
    const std::atomic<bool>& interrupted = catchInterrupts();
    waitUntil(history, id, [&](Status status) {
        if (interrupted) {
            history.request(id, Request::Stop);
        }
        return !isLive(status);
    });
    printer.reset();
    return report(history, id, json);
}

} // namespace

int run(const RunArguments& arguments) {
    const Experiment experiment = readExperiment(arguments);
    experiment.validate();
    History history;
    // Also before detaching, so that bad data is refused here and leaves nothing in the history.
    PreparedRun prepared = prepareWithProgress(expandStudy(experiment).front().experiment);
    if (arguments.detach || experiment.isStudy()) {
        std::ranges::for_each(experiment.notes(), tell);
        prepared = {};
    }
    if (experiment.isStudy()) {
        return runStudy(experiment, arguments);
    }
    if (arguments.detach) {
        return report(history, startDetached(history, experiment), arguments.json);
    }
    catchInterrupts();
    const RunClaim claim = history.create(experiment);
    tell(Text::tr("Started run %1.").arg(claim.id));
    return workInForeground(history, claim, std::move(prepared), 0, arguments.json);
}

int resume(RunId id, const RunArguments& arguments) {
    if (arguments.wholeStudy) {
        return resumeStudyOf(id, arguments);
    }
    const bool json = arguments.json;
    History history;
    history.noticeDeadRuns();
    const RunRecord record = history.run(id);
    const EventNumber seen = lastEventNumber(history.database(), id);
    if (arguments.detach) {
        resumeDetached(history, id);
        waitUntil(history, id, [](Status status) { return status != Status::Paused; });
        return report(history, id, json);
    }
    if (record.status == Status::Paused || record.request == Request::Pause) {
        return unpauseAndWatch(history, id, seen, json);
    }
    catchInterrupts();
    return workInForeground(history, history.claim(id), {}, seen, json);
}

int work(RunId id, int claimDescriptor) {
    const std::atomic<bool>& interrupted = catchInterrupts();
    const RunClaim claim{id, FileLock::inherit(claimDescriptor)};
    History history;
    return executeRun(history, claim, {}, interrupted).status == Status::Failed ? RunFailed : Done;
}

int interrupt(RunId id, Request request, const RunArguments& arguments) {
    if (arguments.wholeStudy) {
        return stopStudyOf(id, arguments.json);
    }
    History history;
    history.noticeDeadRuns();
    if (const Status status = history.run(id).status;
        !isLive(status) && (status != Status::Queued || request == Request::Pause)) {
        tell(Text::tr("Run %1 is not running; its status is “%2”.").arg(id).arg(labelOf(status)));
    }
    history.request(id, request);
    waitUntil(history, id, [request](Status status) {
        return !isLive(status) || (request == Request::Pause && status == Status::Paused);
    });
    printRun(history.run(id), history.runFolder(id), arguments.json);
    return Done;
}

} // namespace paceline::cli
