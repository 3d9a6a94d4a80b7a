#include "placement/launcher.h"

#include "experiment/method.h"
#include "history/script_files.h"
#include "history/studies.h"
#include "history/study_edits.h"
#include "history/study_scores.h"
#include "inputs/pinned_inputs.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/script/description/command.h"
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
            std::filesystem::is_directory(folderOfCommand(run.experiment()))) {
            keeper.give(run.experiment(), folder);
        }
    }
}

void tendIfScript(History& history, StudyId study) {
    if (methodOf(studyExperiment(history, study)).runsCommand) {
        tendStudy(history, study);
    }
}

/// What runs need before they may wait. It is gathered outside any transaction, as reading the files may take long.
class Provisions {
public:
    Provisions(const History& history, std::vector<StudyRun> runs, PlacementChoice choice, bool isStudy)
        : runs_(std::move(runs)), choice_(std::move(choice)), keeper_(keeperFor(history, choice_)) {
        for (const StudyRun& run : runs_) {
            // A run that begins at once needs no pins.
            const bool waitsHere = isStudy || (!choice_.isDirect() && !choice_.hasRemoteHost());
            pins_.push_back(waitsHere ? reader_.of(run.experiment) : Json::object());
            code_.push_back(isStudy || !choice_.isDirect() ? keeper_.read(run.experiment) : Path());
        }
        if (isStudy && choice_.isDirect() && !code_.front().empty()) {
            room_ = runsThatGpusHold(runs_.front().experiment[keys::script::gpus],
                                     QProcessEnvironment::systemEnvironment());
        }
    }

    void give(History& history, std::size_t index, RunId id) const {
        place(history, id, runs_[index].experiment, choice_);
        history.setInputs(id, pins_[index]);
        if (!code_[index].empty()) {
            shareCode(code_[index], history.runFolder(id));
        }
    }

    /// To the runs of a study that have just been queued.
    void giveAll(History& history, const std::vector<RunId>& ids) const {
        for (std::size_t index = 0; index < ids.size(); ++index) {
            give(history, index, ids[index]);
        }
        const RunRecord first = history.run(ids.front());
        fitStudyTo(history, first, room_);
        tendIfScript(history, first.study);
    }

    /// Runs on other data would be averaged with these as if only their seeds differed.
    void requireSameFilesAs(const History& history, const std::vector<RunRecord>& earlier) {
        for (const RunRecord& run : earlier) {
            const Json pinned = history.inputs(run.id);
            const Json present = pinned.empty() || run.isDamaged ? Json::object() : reader_.of(run.experiment());
            for (const auto& [key, digest] : present.items()) {
                if (const std::string then = pinned.value(key, "");
                    !then.empty() && !digest.get<std::string>().empty() && digest != then) {
                    throw InputError(Text::tr("%1: “%2” has changed since run %3 of the study. Put it back, or "
                                              "duplicate the study instead.")
                                         .arg(key)
                                         .arg(run.experiment().text(key))
                                         .arg(run.id));
                }
            }
        }
    }

private:
    std::vector<StudyRun> runs_;
    PlacementChoice choice_;
    InputPins reader_;
    CodeKeeper keeper_;
    std::vector<Json> pins_;
    std::vector<Path> code_;
    std::int64_t room_ = 1;
};

} // namespace

void requireSuitsRanks(const Experiment& experiment) {
    if (const Text& reason = methodOf(experiment).whyNotRanks; !reason.empty()) {
        throw InputError(reason);
    }
    if (hasOwnClients(experiment)) {
        throw InputError(
            Text::tr("Clients of your own train in one Python process, so they cannot use several ranks."));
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
    const Provisions provisions(history, expandStudy(experiment), choice, experiment.isStudy());
    Transaction transaction(history.database(), Transaction::Mode::Write);
    if (experiment.isStudy()) {
        std::vector<RunId> ids;
        std::ranges::transform(history.runsOfStudy(createStudy(history, experiment)), std::back_inserter(ids),
                               &RunRecord::id);
        provisions.giveAll(history, ids);
        transaction.commit();
        wakeQueue(history);
        return ids.front();
    }
    // A remote run gets no notes on ignored keys, as all its events are the host's.
    const RunClaim claim = history.create(choice.hasRemoteHost() ? experiment.resolved() : experiment);
    provisions.give(history, 0, claim.id);
    transaction.commit();
    spawnRun(history, claim);
    return claim.id;
}

std::vector<RunId> growDetached(History& history, StudyId study, const Experiment& edited,
                                const PlacementChoice& choice) {
    checkPlacement(edited, choice);
    const Experiment before = studyExperiment(history, study);
    const std::vector<RunRecord> runs = history.runsOfStudy(study);
    const StudyGrowth growth(before, runs, edited);
    if (growth.added.empty()) {
        throw InputError(Text::tr("The study has all of these runs already. Give it more seeds, values or variants."));
    }
    Provisions provisions(history, growth.added, choice, true);
    provisions.requireSameFilesAs(history, runs);
    Transaction transaction(history.database(), Transaction::Mode::Write);
    if (history.runsOfStudy(study).size() != runs.size()) {
        throw InputError(Text::tr("The study has changed meanwhile. Try again."));
    }
    std::vector<RunId> ids = growStudy(history, study, edited, growth);
    provisions.giveAll(history, ids);
    transaction.commit();
    wakeQueue(history);
    return ids;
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
