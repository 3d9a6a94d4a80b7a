#include "launch/run_queue.h"

#include "base/stopwatch.h"
#include "launch/detached_process.h"
#include "launch/links.h"

#include <thread>

namespace paceline {

namespace {

Path workingLock(const History& history) {
    return history.folder() / "queue.lock";
}

} // namespace

void keepQueueAwake(History& history) {
    keepLinksAwake(history);
    // A process that was just started needs a moment to take the lock.
    thread_local Stopwatch unattended;
    if (!history.hasQueuedRuns() || FileLock::isHeld(workingLock(history))) {
        unattended.runFrom(0);
    } else if (unattended.seconds() > 3) {
        unattended.runFrom(0);
        wakeQueue(history);
    }
}

void wakeQueue(History& history) {
    // Also if another is at work: that one may have just found the queue empty.
    if (history.hasQueuedRuns() && !history.database().isOnlyLookedAt()) {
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
            while (const std::optional<RunClaim> claim = claimNextForHost(history)) {
                spawnRun(history, *claim);
            }
            while (const std::optional<RunClaim> claim = history.claimNextQueued()) {
                spawnRun(history, *claim);
            }
            if (!history.hasQueuedRuns()) {
                return;
            }
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

} // namespace paceline
