#include "launch/launcher.h"

#include "base/error.h"
#include "inputs/pinned_inputs.h"
#include "launch/detached_process.h"
#include "launch/file_options.h"
#include "launch/links.h"
#include "launch/mpiexec.h"
#include "launch/remote_state.h"
#include "launch/run_queue.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

/// A login node has no GPU to look for, so this goes by what the program was built with.
constexpr bool isBuiltWithCuda = PACELINE_WITH_CUDA != 0;

void requireUsesGpus(const Experiment& experiment, bool withThisProgram) {
    if (experiment.has(keys::data::script)) {
        return; // The user's own program trains.
    }
    Text reason;
    if (!experiment.applies(keys::device)) {
        reason = Text::tr("The method %1 runs on the processor.").arg(experiment[keys::method]);
    } else if (experiment[keys::device] == "cpu") {
        reason = Text::tr("device is cpu.");
    } else if (withThisProgram && !isBuiltWithCuda) {
        reason = Text::tr("This build of Paceline has no CUDA.");
    }
    if (!reason.empty()) {
        throw InputError(Text::tr("--gpus would hold GPUs that the run cannot use.")
                             .then(reason)
                             .then(Text::tr("Leave it out, or give --gpus 0 if it is the host's default.")));
    }
}

} // namespace

void checkPlacement(const Experiment& experiment, const Placement& placement) {
    experiment.validate();
    placement.ranks.validate();
    if (placement.slurm) {
        placement.slurm->validate();
    }
    if (placement.hosts.size() > 1 && !experiment.isStudy()) {
        throw InputError(Text::tr("Only a study spreads over several hosts. For one run on several machines, use "
                                  "--ranks and --rank-hosts."));
    }
    const bool mayRunHere = placement.hosts.empty() || std::ranges::count(placement.hosts, localHost) > 0;
    for (const StudyRun& run : expandStudy(experiment)) {
        if (placement.ranks.ranks > 1) {
            requireSuitsRanks(run.experiment);
        }
        if (placement.slurm && placement.slurm->gpus > 0) {
            requireUsesGpus(run.experiment, mayRunHere);
        }
        for (const std::string& key : fileKeys(run.experiment)) {
            if (mayRunHere && run.experiment.text(key).starts_with(onHostPrefix)) {
                throw InputError(Text::tr("%1 is a path on a host, so choose that host to run on.").arg(key));
            }
        }
    }
}

void place(History& history, RunId id, const Experiment& settings, const Placement& placement) {
    if (placement.isDirect()) {
        placement.ranks.saveIn(history.runFolder(id));
        return;
    }
    RemoteState state{.placement = placement, .takesHostsThreads = !settings.given().contains("threads")};
    if (placement.hosts.empty()) {
        state.placement.hosts = {localHost};
    }
    state.host = state.placement.hosts.size() == 1 ? state.placement.hosts.front() : "";
    state.saveIn(history, id);
}

RunId startDetached(History& history, const Experiment& experiment, const Placement& placement) {
    checkPlacement(experiment, placement);
    const std::vector<StudyRun> settings = expandStudy(experiment);
    // Before the transaction, as reading the files may take long. A run that begins at once needs no pins.
    std::vector<Json> pins(settings.size(), Json::object());
    if (InputPins reader; experiment.isStudy() || (placement.slurm && !placement.hasRemoteHost())) {
        std::ranges::transform(settings, pins.begin(),
                               [&reader](const StudyRun& run) { return reader.of(run.experiment); });
    }
    Transaction transaction(history.database(), Transaction::Mode::Write);
    if (experiment.isStudy()) {
        const std::vector<RunRecord> runs = history.runsOfStudy(history.createStudy(experiment));
        for (std::size_t i = 0; i < runs.size(); ++i) {
            place(history, runs[i].id, settings[i].experiment, placement);
            history.setInputs(runs[i].id, pins[i]);
        }
        transaction.commit();
        wakeQueue(history);
        return runs.front().id;
    }
    // A remote run gets no notes on ignored keys, as all its events are the host's.
    const RunClaim claim = history.create(placement.hasRemoteHost() ? experiment.resolved() : experiment);
    place(history, claim.id, experiment, placement);
    history.setInputs(claim.id, pins.front());
    transaction.commit();
    spawnRun(history, claim);
    return claim.id;
}

void resumeDetached(History& history, RunId id) {
    history.noticeDeadRuns();
    const RunRecord run = history.run(id);
    if (isUnderWay(run)) {
        history.request(id, Request::None);
        keepLinksAwake(history);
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
