#include "launch/links.h"

#include "history/run_queries.h"
#include "launch/detached_process.h"
#include "launch/remote_state.h"

#include <algorithm>
#include <fstream>
#include <map>

namespace paceline {
namespace {

Path watchedFile(const History& history) {
    return history.folder() / "watched";
}

std::vector<std::string> candidatesFor(const RemoteState& state) {
    if (state.id != 0 || !state.slurmJob.empty()) {
        return {state.host}; // Its checkpoint is there.
    }
    std::vector<std::string> hosts = state.placement.hosts;
    if (state.link == RemoteState::Link::Lost && hosts.size() > 1) {
        std::erase(hosts, state.host);
    }
    return hosts;
}

} // namespace

void keepLinksAwake(History& history) {
    if (history.database().isOnlyLookedAt()) {
        return;
    }
    const std::vector<RunId> ids = runsUnderWayElsewhere(history);
    if (!ids.empty()) {
        std::ofstream(watchedFile(history)) << '\n';
    }
    for (const RunId id : ids) {
        if (auto lock = FileLock::tryAcquire(history.lockFile(id)); lock && isUnderWay(history.run(id))) {
            spawnRun(history, {id, std::move(*lock)});
        }
    }
}

bool areLinksWatched(const History& history) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(watchedFile(history), error);
    return !error && std::chrono::file_clock::now() - written < std::chrono::seconds(15);
}

std::optional<RunClaim> claimNextForHost(History& history) {
    Transaction transaction(history.database(), Transaction::Mode::Write);
    auto loads = loadsOfHosts(history, localHost);
    for (const RunId id : firstQueuedForElsewhere(history)) {
        const RunRecord run = history.run(id);
        RemoteState state = *RemoteState::of(run);
        state.host = std::ranges::min(candidatesFor(state), {}, [&loads](const auto& host) { return loads[host]; });
        if (loads[state.host] >= history.study(run.study).parallel) {
            continue;
        }
        RunClaim claim = history.claim(id);
        if (state.host == localHost && !state.placement.slurm) {
            state.placement.ranks.saveIn(history.runFolder(id));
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

} // namespace paceline
