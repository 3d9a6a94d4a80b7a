#include "launch/links.h"

#include "launch/detached_process.h"
#include "launch/remote_state.h"

#include <algorithm>
#include <fstream>
#include <map>

namespace paceline {
namespace {

const std::string underWay =
    "NOT purged AND (status IN ('running', 'paused') OR (status = 'queued' AND " + waitsInSlurm + "))";

Path watchedFile(const History& history) {
    return history.folder() / "watched";
}

/// The studies' runs that are under way, by host.
std::map<std::string, std::int64_t> loadsOfHosts(const History& history) {
    std::map<std::string, std::int64_t> loads;
    Statement row = history.database().query("SELECT coalesce(nullif(remote, '') ->> 'host', ?), count(*) FROM runs "
                                             "WHERE study IS NOT NULL AND " +
                                                 underWay + " GROUP BY 1",
                                             localHost);
    while (row.next()) {
        loads[row.text(0)] = row.integer(1);
    }
    return loads;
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
    std::vector<RunId> ids;
    for (Statement row = history.database().query("SELECT id FROM runs WHERE remote != '' AND " + underWay);
         row.next();) {
        ids.push_back(row.integer(0));
    }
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
    std::vector<std::pair<RunId, std::int64_t>> firsts;
    for (Statement row = history.database().query(
             "SELECT min(runs.id), parallel FROM runs JOIN studies ON studies.id = study WHERE status = 'queued' AND "
             "deleted IS NULL AND remote != '' GROUP BY study, remote HAVING NOT " +
             waitsInSlurm + " ORDER BY 1");
         row.next();) {
        firsts.emplace_back(row.integer(0), row.integer(1));
    }
    auto loads = loadsOfHosts(history);
    for (const auto& [id, parallel] : firsts) {
        RemoteState state = *RemoteState::of(history.run(id));
        state.host = std::ranges::min(candidatesFor(state), {}, [&loads](const auto& host) { return loads[host]; });
        if (loads[state.host] >= parallel) {
            continue;
        }
        RunClaim claim = history.claim(id);
        if (state.host == localHost && !state.placement.slurm) {
            state.placement.ranks.saveIn(history.runFolder(id));
            history.update(id, "remote = '', host = ?", hostName());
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
