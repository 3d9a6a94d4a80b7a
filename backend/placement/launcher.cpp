#include "placement/launcher.h"

#include "experiment/method.h"
#include "history/script_files.h"
#include "history/studies.h"
#include "history/study_scores.h"
#include "inputs/pinned_inputs.h"
#include "methods/script/description/keys.h"
#include "placement/helper_program.h"
#include "placement/remote_state.h"
#include "placement/run_queue.h"
#include "user_code/gpus.h"
#include "user_code/launch.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

CodeKeeper keeperFor(const History& history, const PlacementChoice& choice) {
    return {history.runFolder(0).parent_path(), choice.hasRemoteHost() ? CodeUse::OnHost : CodeUse::Here};
}

/// Gives those of the runs that have kept their code the code as it is now, if its folder is still there.
void takeCodeAnew(const History& history, const std::vector<RunRecord>& runs) {
    CodeKeeper keeper = keeperFor(history, runs.empty() ? PlacementChoice() : choiceOf(runs.back()));
    for (const RunRecord& run : runs) {
        const Path folder = history.runFolder(run.id);
        if (std::filesystem::exists(folder / runFile::code) && !run.isDamaged && !Launch::of(folder).isOnHost &&
            std::filesystem::is_directory(run.experiment()[keys::script::folder])) {
            keeper.give(run.experiment(), folder);
        }
    }
}

void tendIfScript(History& history, StudyId study) {
    if (methodOf(studyExperiment(history, study)).runsCommand) {
        tendStudy(history, study);
    }
}

} // namespace

void requireSuitsRanks(const Experiment& experiment) {
    if (const Text& reason = methodOf(experiment).whyNotRanks; !reason.empty()) {
        throw InputError(reason);
    }
}

void checkPlacement(const Experiment& experiment, const PlacementChoice& choice) {
    experiment.validate();
    choice.validate();
    if (choice.hosts.size() > 1 && !experiment.isStudy()) {
        throw InputError(Text::tr("Only a study spreads over several hosts. For one run on several machines, use "
                                  "--ranks and --rank-hosts."));
    }
    for (const StudyRun& run : expandStudy(experiment)) {
        if (choice.ranks.count > 1) {
            requireSuitsRanks(run.experiment);
        }
        for (const Placement* placement : placements()) {
            placement->check(run.experiment, choice);
        }
    }
}

void place(History& history, RunId id, const Experiment& settings, const PlacementChoice& choice) {
    history.change(id, {.ranks = choice.ranks});
    if (!choice.isDirect()) {
        RemoteState state{.choice = choice, .takesHostsThreads = !settings.given().contains("threads")};
        state.choice.hosts = choice.hosts.empty() ? std::vector{localHost} : choice.hosts;
        state.host = state.choice.hosts.size() == 1 ? state.choice.hosts.front() : "";
        state.saveIn(history, id);
    }
}

void placeLikeItsSource(History& history, RunId id) {
    const RunRecord run = history.run(id);
    const RunRecord source = history.run(run.repeats != 0 ? run.repeats : run.branchOf);
    RemoteState state = RemoteState::of(source);
    if (!source.isHere() && run.branchOf != 0) {
        state.choice = {.ranks = {source.ranks.count}};
    } else if (!state.host.empty()) {
        state.choice.hosts = {state.host};
    }
    place(history, id, run.experiment(), state.choice);
    shareCode(history.runFolder(source.id), history.runFolder(id));
    if (source.status == Status::Failed) {
        takeCodeAnew(history, {history.run(id)});
    }
}

void takeMendedCode(const History& history, RunId id) {
    if (const RunRecord run = history.run(id); run.status == Status::Failed) {
        takeCodeAnew(history, {run});
    }
}

RunId startDetached(History& history, const Experiment& experiment, const PlacementChoice& choice) {
    checkPlacement(experiment, choice);
    const std::vector<StudyRun> settings = expandStudy(experiment);
    // Before the transaction, as reading the files may take long. A run that begins at once needs no pins.
    std::vector<Json> pins(settings.size(), Json::object());
    if (InputPins reader; experiment.isStudy() || (!choice.isDirect() && !choice.hasRemoteHost())) {
        std::ranges::transform(settings, pins.begin(),
                               [&reader](const StudyRun& run) { return reader.of(run.experiment); });
    }
    CodeKeeper keeper = keeperFor(history, choice);
    std::vector<Path> code(settings.size());
    if (experiment.isStudy() || !choice.isDirect()) {
        std::ranges::transform(settings, code.begin(),
                               [&keeper](const StudyRun& run) { return keeper.read(run.experiment); });
    }
    const bool takesGpusHere = experiment.isStudy() && choice.isDirect() && !code.front().empty();
    const std::int64_t room = takesGpusHere ? runsThatGpusHold(settings.front().experiment[keys::script::gpus],
                                                               QProcessEnvironment::systemEnvironment())
                                            : 1;
    const auto giveCode = [&](std::size_t index, RunId id) {
        if (!code[index].empty()) {
            shareCode(code[index], history.runFolder(id));
        }
    };
    Transaction transaction(history.database(), Transaction::Mode::Write);
    if (experiment.isStudy()) {
        const std::vector<RunRecord> runs = history.runsOfStudy(createStudy(history, experiment));
        for (std::size_t i = 0; i < runs.size(); ++i) {
            place(history, runs[i].id, settings[i].experiment, choice);
            history.setInputs(runs[i].id, pins[i]);
            giveCode(i, runs[i].id);
        }
        fitStudyTo(history, history.run(runs.front().id), room);
        tendIfScript(history, runs.front().study);
        transaction.commit();
        wakeQueue(history);
        return runs.front().id;
    }
    // A remote run gets no notes on ignored keys, as all its events are the host's.
    const RunClaim claim = history.create(choice.hasRemoteHost() ? experiment.resolved() : experiment);
    place(history, claim.id, experiment, choice);
    history.setInputs(claim.id, pins.front());
    giveCode(0, claim.id);
    transaction.commit();
    spawnRun(history, claim);
    return claim.id;
}

void resumeDetached(History& history, RunId id) {
    history.noticeDeadRuns();
    takeMendedCode(history, id);
    const RunRecord run = history.run(id);
    if (run.isUnderWay()) {
        history.request(id, Request::None);
        keepLinksAwake(history);
    } else if (run.study != 0 && run.status != Status::Finished) {
        Transaction transaction(history.database(), Transaction::Mode::Write);
        requeue(history, id);
        tendIfScript(history, run.study);
        transaction.commit();
        wakeQueue(history);
    } else {
        spawnRun(history, history.claim(id));
    }
}

void resumeStudy(History& history, StudyId study) {
    history.noticeDeadRuns();
    if (std::vector<RunRecord> runs = history.runsOfStudy(study);
        std::ranges::count(runs, Status::Failed, &RunRecord::status) > 0) {
        std::erase_if(runs, [](const RunRecord& run) {
            return run.isUnderWay() || run.status == Status::Finished || isPruned(run);
        });
        takeCodeAnew(history, runs);
    }
    Transaction transaction(history.database(), Transaction::Mode::Write);
    for (const RunRecord& run : history.runsOfStudy(study)) {
        history.request(run.id, Request::None);
        if (!isPruned(run)) {
            requeue(history, run.id);
        }
    }
    tendIfScript(history, study);
    transaction.commit();
    wakeQueue(history);
}

} // namespace paceline
