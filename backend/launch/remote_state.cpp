#include "launch/remote_state.h"

#include <nlohmann/json.hpp>

#include <array>

namespace paceline {
namespace {

constexpr std::array<std::string_view, 3> linkNames = {"connecting", "up", "lost"};

RemoteState::Link linkNamed(std::string_view name) {
    const auto* found = std::ranges::find(linkNames, name);
    return static_cast<RemoteState::Link>(found == linkNames.end() ? 0 : found - linkNames.begin());
}

std::vector<HostCopy> copiesIn(const Json& state, const std::string& uuid) {
    std::vector<HostCopy> copies;
    for (const Json& copy : state.value("copies", Json::array())) {
        copies.push_back(
            {copy.value("host", ""), copy.value("destination", ""), copy.value("folder", ""), copy.value("key", uuid)});
    }
    const std::string host = state.value("host", localHost);
    if (copies.empty() && host != localHost && (state.value("id", RunId{0}) != 0 || state.value("started", false))) {
        copies.push_back({.host = host, .key = uuid});
    }
    return copies;
}

} // namespace

std::optional<RemoteState> RemoteState::of(const RunRecord& run) {
    if (run.remoteJson.empty()) {
        return std::nullopt;
    }
    const Json json = Json::parse(run.remoteJson);
    return RemoteState{.placement = {json.value("hosts", std::vector<std::string>()),
                                     RankPlan::fromJson(json.value("mpi", Json())),
                                     slurmFromJson(json.value("slurm", Json()))},
                       .host = json.value("host", ""),
                       .takesHostsThreads = json.value("hosts_threads", false),
                       .link = linkNamed(json.value("link", "")),
                       .id = json.value("id", RunId{0}),
                       .started = json.value("started", false),
                       .unconfirmed = json.value("unconfirmed", false),
                       .request = requestNamed(json.value("request", "")),
                       .events = json.value("events", EventNumber{0}),
                       .slurmJob = json.value("slurm_job", ""),
                       .waiting = json.value("waiting", false),
                       .journalBytes = json.value("journal_bytes", std::int64_t{0}),
                       .copies = copiesIn(json, run.uuid)};
}

void RemoteState::saveIn(History& history, RunId run) const {
    Json places = Json::array();
    for (const HostCopy& copy : copies) {
        places.push_back(
            {{"host", copy.host}, {"destination", copy.destination}, {"folder", copy.folder}, {"key", copy.key}});
    }
    history.setRemote(run, toString({{"host", host},
                                     {"id", id},
                                     {"link", linkNames.at(static_cast<std::size_t>(link))},
                                     {"slurm_job", slurmJob},
                                     {"waiting", waiting},
                                     {"hosts", placement.hosts},
                                     {"mpi", placement.ranks.toJson()},
                                     {"slurm", slurmToJson(placement.slurm)},
                                     {"hosts_threads", takesHostsThreads},
                                     {"started", started},
                                     {"unconfirmed", unconfirmed},
                                     {"request", nameOf(request)},
                                     {"events", events},
                                     {"journal_bytes", journalBytes},
                                     {"copies", places}}));
}

bool hasLostLink(const RunRecord& run) {
    return isUnderWay(run) && RemoteState::of(run).value_or(RemoteState()).link == RemoteState::Link::Lost;
}

bool isUnderWay(const RunRecord& run) {
    return isLive(run.status) || (run.status == Status::Queued && RemoteState::of(run).value_or(RemoteState()).waiting);
}

} // namespace paceline
