#include "app/cli/commands.h"
#include "app/cli/host_commands.h"
#include "app/cli/progress_printer.h"
#include "app/cli/rank_commands.h"
#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "base/error.h"
#include "data/prepare/source.h"
#include "data/prepare/suited_length.h"
#include "engine/pruner.h"
#include "engine/tuned_study.h"
#include "experiment/experiment_file.h"
#include "experiment/options/sections.h"
#include "experiment/presets.h"
#include "experiment/study.h"
#include "history/erasure.h"
#include "history/stored_event.h"
#include "inputs/moved_inputs.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "placement/file_options.h"
#include "placement/helper_program.h"
#include "placement/launcher.h"
#include "placement/run_queue.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace paceline::cli {
namespace {

Experiment startingExperiment(const RunArguments& arguments) {
    if (arguments.experiment.empty() && arguments.command.empty()) {
        throw InputError(Text::tr("Name an experiment, as in “paceline run quickstart”, or a command, as in “paceline "
                                  "run -- python train.py”."));
    }
    // As before any other name, -- may also stand before a file's that starts with a dash.
    const bool isFile =
        arguments.experiment.empty() && arguments.command.size() == 1 && arguments.command.front().ends_with(".toml");
    if (arguments.experiment.empty() && !isFile) {
        return scriptExperiment(arguments.command, ".");
    }
    const Path file = findExperimentFile(isFile ? arguments.command.front() : arguments.experiment);
    Experiment experiment = readExperimentFile(file);
    if (!experiment.given().contains("name")) {
        experiment.set(keys::name, (file.stem().extension() == ".paceline" ? file.stem() : file).stem().string());
    }
    if (!isFile && !arguments.command.empty()) {
        if (!methodOf(experiment).runsCommand) {
            throw InputError(Text::tr("The method %1 takes no command after --.").arg(experiment[keys::method]));
        }
        experiment.set(keys::script::command, arguments.command);
    }
    return experiment;
}

Experiment readExperiment(const RunArguments& arguments) {
    Experiment experiment = startingExperiment(arguments);
    for (const std::string& assignment : arguments.assignments) {
        experiment.assign(assignment);
    }
    // The default model follows data.format, as the schema cannot look into a file.
    if (const Path source = experiment[keys::data::source];
        leavesModelOpen(experiment) && source.is_absolute() && isPlainText(source, ReadOptions::of(experiment))) {
        experiment.set(keys::data::format, std::string("text"));
    }
    // Nor can it see that a file has clients of its own.
    if (const Path source = experiment[keys::data::source]; leavesClientsOpen(experiment) && source.is_absolute()) {
        if (const std::string column = clientColumnOf(source, ReadOptions::of(experiment)); !column.empty()) {
            experiment.set(keys::data::client, column);
        }
    }
    suitLengthToData(experiment);
    return experiment;
}

PreparedRun prepareWithProgress(const Experiment& experiment) {
    StatusLine status;
    return prepareRun(experiment, ownRanks(), readingShownOn(status));
}

int report(const History& history, RunId id, bool json, bool refused = false) {
    const RunRecord run = history.run(id);
    if (run.status == Status::Failed) {
        tell(Text::tr("Run %1 failed. %2").arg(id).arg(run.failure));
    } else if (!run.failure.empty()) {
        tell(Text::tr("Run %1 was not resumed. %2").arg(id).arg(run.failure));
    } else if (run.status == Status::Stopped) {
        tell(Text::tr("“paceline resume %1” goes on with it.").arg(id));
    }
    if (json || run.failure.empty()) {
        printRun(run, history.runFolder(id), json);
    }
    if (run.status != Status::Failed) {
        return run.failure.empty() ? Done : Refused;
    }
    return refused ? Refused : RunFailed;
}

int workInForeground(History& history, const RunClaim& claim, PreparedRun prepared, EventNumber seen, bool json) {
    std::optional<ProgressPrinter> printer(std::in_place, history.home(), claim.id, seen);
    const RunOutcome outcome = train(history, claim, std::move(prepared), catchInterrupts());
    printer.reset();
    return report(history, claim.id, json, outcome.refused);
}

/// For a new run. Ranks, repeats and branches read their data only once the run exists.
int dropIfRefused(History& history, RunId id, int status) {
    if (status == Refused && history.run(id).progress.fraction == 0) {
        deleteForEver(history, {id});
    }
    return status;
}

/// Polls the history until `reached` holds for the run.
void waitUntil(History& history, RunId id, const std::function<bool(const RunRecord&)>& reached) {
    for (; !reached(history.run(id)); history.noticeDeadRuns()) {
        keepQueueAwake(history);
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

/// For a run that has a process of its own. If it is elsewhere, closing the terminal leaves it running.
int watch(History& history, RunId id, EventNumber seen, const RunArguments& arguments) {
    std::optional<ProgressPrinter> printer(std::in_place, history.home(), id, seen);
    const std::atomic<bool>& interrupted = history.run(id).isHere() ? catchInterrupts() : catchCtrlC();
    waitUntil(history, id, [&](const RunRecord& run) {
        if (interrupted && run.request != Request::Stop) {
            history.request(id, Request::Stop);
        }
        return (arguments.detach && isHandedOver(run) && run.status != Status::Paused) || hasEnded(run.status);
    });
    printer.reset();
    return report(history, id, arguments.json, wasTurnedAway(history.run(id)));
}

int runElsewhere(History& history, const Experiment& experiment, const PlacementChoice& placement,
                 const RunArguments& arguments) {
    if (placement.hasRemoteHost()) {
        tellWhatIsCopied(experiment);
    }
    signIn(placement, history.home());
    if (placement.hasRemoteHost() || experiment.isStudy()) {
        std::ranges::for_each(experiment.notes(), tell);
    }
    if (experiment.isStudy()) {
        return runStudy(experiment, placement, arguments);
    }
    const RunId id = startDetached(history, experiment, placement);
    tell(Text::tr("Started run %1.").arg(id));
    return watch(history, id, 0, arguments);
}

} // namespace

int run(const RunArguments& arguments) {
    const PlacementChoice placement = arguments.where.parse();
    Experiment experiment = readExperiment(arguments);
    if (arguments.where.listsFiles) {
        return listWhatIsCopied(experiment, arguments.json);
    }
    if (!placement.mayRunHere()) {
        experiment = withMissingFilesOnHost(experiment);
    }
    checkPlacement(experiment, placement);
    if (isOneOfRanks()) {
        requireSuitsRanks(experiment);
        if (experiment.isStudy()) {
            throw InputError(Text::tr("A study starts its runs itself. Give it --ranks, without mpiexec or srun."));
        }
    }
    History history;
    if (!placement.isDirect()) {
        return runElsewhere(history, experiment, placement, arguments);
    }
    // Also before detaching, so that bad data is refused here and leaves nothing in the history. Ranks read their own.
    PreparedRun prepared = placement.ranks.count > 1 && !isOneOfRanks()
                               ? PreparedRun()
                               : prepareWithProgress(expandStudy(experiment).front().experiment);
    if (arguments.detach || experiment.isStudy()) {
        std::ranges::for_each(experiment.notes(), tell);
        prepared = {};
    }
    if (experiment.isStudy()) {
        return runStudy(experiment, placement, arguments);
    }
    if (arguments.detach) {
        return report(history, startDetached(history, experiment, placement), arguments.json);
    }
    catchInterrupts();
    const RunClaim claim = history.create(experiment);
    place(history, claim.id, experiment, placement);
    tell(Text::tr("Started run %1.").arg(claim.id));
    return dropIfRefused(history, claim.id, workInForeground(history, claim, std::move(prepared), 0, arguments.json));
}

int workOnNewRun(History& history, RunClaim claim, const RunArguments& arguments) {
    placeLikeItsSource(history, claim.id);
    const EventNumber seen = lastEventNumber(history.database(), claim.id);
    const bool isHere = history.run(claim.id).isHere();
    tell(Text::tr("Started run %1.").arg(claim.id));
    if (isHere && !arguments.detach) {
        return dropIfRefused(history, claim.id, workInForeground(history, claim, {}, seen, arguments.json));
    }
    const RunId id = claim.id;
    // The claim goes with its scope, so that the death of the new process is noticed.
    spawnRun(history, RunClaim(std::move(claim)));
    return isHere ? report(history, id, arguments.json) : watch(history, id, seen, arguments);
}

int resume(RunId id, const RunArguments& arguments) {
    const RankPlan plan = arguments.where.parse().ranks;
    History history = openHistory();
    const RunRecord record = history.run(id);
    const bool isElsewhere = !record.isHere();
    if (isOneOfRanks() && (isElsewhere || isLive(record.status))) {
        throw InputError(Text::tr("Run %1 has processes of its own. Resume it without mpiexec or srun.").arg(id));
    }
    if (!arguments.where.ranks.empty() && (isElsewhere || arguments.wholeStudy || isLive(record.status))) {
        throw InputError(Text::tr("--ranks can change only for one run on this machine that has stopped or failed."));
    }
    if (record.status != Status::Finished) {
        signIn(history, record);
    }
    if (!arguments.assignments.empty()) {
        moveInputs(history, id, arguments.assignments, arguments.wholeStudy);
    }
    if (arguments.wholeStudy) {
        return resumeStudyOf(id, arguments);
    }
    if (!arguments.where.ranks.empty()) {
        history.change(id, {.ranks = plan});
    }
    const EventNumber seen = lastEventNumber(history.database(), id);
    if (isElsewhere || arguments.detach || record.status == Status::Paused || record.request == Request::Pause) {
        resumeDetached(history, id);
        if (isElsewhere || !arguments.detach) {
            return watch(history, id, seen, arguments);
        }
        waitUntil(history, id, [](const RunRecord& run) { return run.status != Status::Paused; });
        return report(history, id, arguments.json);
    }
    takeMendedCode(history, id);
    catchInterrupts();
    return workInForeground(history, history.claim(id), {}, seen, arguments.json);
}

int work(RunId id, int claimDescriptor) {
    const RunClaim claim{id, FileLock::inherit(claimDescriptor)};
    History history;
    const RunRecord run = history.run(id);
    if (!run.isHere()) {
        proposeSettings(history, id);
    }
    const Pruner pruner(history, id);
    int status = Done;
    placementOf(run).work(history, claim, [&status](History& own, const RunClaim& claimed) {
        status = train(own, claimed, {}, catchInterrupts()).status == Status::Failed ? RunFailed : Done;
    });
    return status;
}

int interrupt(RunId id, Request request, const RunArguments& arguments) {
    if (arguments.wholeStudy) {
        return stopStudyOf(id, arguments.json);
    }
    History history = openHistory();
    if (const RunRecord run = history.run(id);
        !run.isUnderWay() && (run.status != Status::Queued || request == Request::Pause)) {
        tell(Text::tr("Run %1 is not running; its status is “%2”.").arg(id).arg(labelOf(run.status)));
    }
    history.request(id, request);
    waitUntil(history, id, [&, tried = false](const RunRecord& run) mutable {
        if (!run.isUnderWay() || (request == Request::Pause && run.status != Status::Running)) {
            return true;
        }
        try {
            if (hasLostLink(run) && isHandedOver(run) && !std::exchange(tried, true)) {
                signIn(history, run);
            }
        } catch (const InputError& error) {
            throw Error(Text::tr("The request will be passed on once the link is back.").then(error.text()));
        }
        return false;
    });
    printRun(history.run(id), history.runFolder(id), arguments.json);
    return Done;
}

} // namespace paceline::cli
