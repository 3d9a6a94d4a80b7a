#include "placement/run_queue.h"

#include "base/stopwatch.h"
#include "experiment/method.h"
#include "history/run_queries.h"
#include "history/studies.h"
#include "placement/helper_program.h"
#include "placement/remote_state.h"

#include <algorithm>
#include <fstream>
#include <thread>

namespace paceline {
namespace {

Path workingLock(const History& history) {
    return history.folder() / "queue.lock";
}

/// Held by the process that tends the study.
Path studyLock(const History& history, StudyId study) {
    return history.folder() / "runs" / ("study-" + std::to_string(study) + ".lock");
}

Path watchedFile(const History& history) {
    return history.folder() / "watched";
}

std::vector<std::string> candidatesFor(const RemoteState& state) {
    if (state.id != 0 || !state.job.empty()) {
        return {state.host}; // Its checkpoint is there.
    }
    std::vector<std::string> hosts = state.choice.hosts;
    if (state.link == RemoteState::Link::Lost && hosts.size() > 1) {
        std::erase(hosts, state.host);
    }
    return hosts;
}

/// Claims the oldest queued run of a study for the least busy of its hosts, if one has fewer than study.parallel.
std::optional<RunClaim> claimNextForHost(History& history, const std::function<bool(StudyId)>& isOwn) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    auto loads = loadsOfHosts(history, localHost);
    for (const RunId id : firstQueuedForElsewhere(history)) {
        const RunRecord run = history.run(id);
        RemoteState state = RemoteState::of(run);
        state.host = std::ranges::min(candidatesFor(state), {}, [&loads](const auto& host) { return loads[host]; });
        if (loads[state.host] >= readStudy(history, run.study).parallel || !isOwn(run.study)) {
            continue;
        }
        RunClaim claim = history.claim(id);
        PlacementChoice chosen = state.choice;
        chosen.hosts = {state.host};
        if (chosen.isDirect()) {
            history.change(id, {.host = hostName(), .remoteJson = ""});
        } else {
            state.link = RemoteState::Link::Connecting;
            state.saveIn(history, id);
        }
        transaction.commit();
        return claim;
    }
    return std::nullopt;
}

void startWhatMayStart(History& history, const std::function<bool(StudyId)>& isOwn) {
    while (const std::optional<RunClaim> claim = claimNextForHost(history, isOwn)) {
        spawnRun(history, *claim);
    }
    while (const std::optional<RunClaim> claim = claimNextQueued(history, isOwn)) {
        spawnRun(history, *claim);
    }
}

} // namespace

void tendStudy(History& history, StudyId study) {
    std::filesystem::create_directories(studyLock(history, study).parent_path());
    if (const auto lock = FileLock::tryAcquire(studyLock(history, study))) {
        spawnDetached(history, {"tend", std::to_string(study), "--claim", std::to_string(lock->descriptor())},
                      history.folder(), lock->descriptor());
    }
}

void workThroughStudy(History& history, StudyId study, int lockDescriptor) {
    const FileLock lock = FileLock::inherit(lockDescriptor);
    while (std::filesystem::exists(history.database().file())) {
        startWhatMayStart(history, [study](StudyId each) { return each == study; });
        // In turn with whoever queues a run, who then finds either this process or a free lock.
        if (const Transaction turn(history.database(), Transaction::Mode::Write); !hasQueuedRuns(history, study)) {
            std::filesystem::remove(studyLock(history, study));
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

void fitStudyTo(History& history, const RunRecord& run, std::int64_t room) {
    const Experiment study = run.study == 0 ? Experiment() : studyExperiment(history, run.study);
    // One number holds for all of a study's hosts, which may differ.
    if (methodOf(study).runsCommand && !study.given().contains(std::string(keys::study::parallel.name)) &&
        choiceOf(run).hosts.size() <= 1) {
        raiseParallel(history, run.study, std::min<std::int64_t>(room, 256));
    }
}

void keepLinksAwake(History& history) {
    if (history.database().isOnlyLookedAt()) {
        return;
    }
    const std::vector<RunId> ids = runsUnderWayElsewhere(history);
    if (!ids.empty()) {
        std::ofstream(watchedFile(history)) << '\n';
    }
    for (const RunId id : ids) {
        if (auto lock = FileLock::tryAcquire(history.lockFile(id)); lock && history.run(id).isUnderWay()) {
            spawnRun(history, {id, std::move(*lock)});
        }
    }
}

bool areLinksWatched(const History& history) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(watchedFile(history), error);
    return !error && std::chrono::file_clock::now() - written < std::chrono::seconds(15);
}

void keepQueueAwake(History& history) {
    keepLinksAwake(history);
    // A process that was just started needs a moment to take the lock.
    thread_local Stopwatch unattended;
    if (!hasQueuedRuns(history) || FileLock::isHeld(workingLock(history))) {
        unattended.runFrom(0);
    } else if (unattended.seconds() > 3) {
        unattended.runFrom(0);
        wakeQueue(history);
    }
}

void wakeQueue(History& history) {
    // Also if another is at work: that one may have just found the queue empty.
    if (hasQueuedRuns(history) && !history.database().isOnlyLookedAt()) {
        spawnDetached(history, {"queue"}, history.folder());
    }
}

void workThroughQueue(History& history) {
    // One works and one stands by, which is enough to miss nothing. Any further one is not needed.
    std::optional<FileLock> standingBy = FileLock::tryAcquire(history.folder() / "queue-next.lock");
    std::optional<FileLock> working;
    while ((working || standingBy) && std::filesystem::exists(history.database().file())) {
        if (!working) {
            working = FileLock::tryAcquire(workingLock(history));
        }
        if (working) {
            standingBy.reset();
            history.noticeDeadRuns();
            keepLinksAwake(history);
            startWhatMayStart(history,
                              [&history](StudyId study) { return !FileLock::isHeld(studyLock(history, study)); });
            if (!hasQueuedRuns(history)) {
                return;
            }
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

} // namespace paceline
