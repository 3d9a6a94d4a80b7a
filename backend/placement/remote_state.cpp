#include "placement/remote_state.h"

#include <nlohmann/json.hpp>

namespace paceline {

NLOHMANN_JSON_SERIALIZE_ENUM(RemoteState::Link, {{RemoteState::Link::Connecting, "connecting"},
                                                 {RemoteState::Link::Up, "up"},
                                                 {RemoteState::Link::Lost, "lost"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HostCopy, host, destination, folder, key)

namespace {

void forEachStored(auto& state, const auto& visit) {
    visit("host", state.host);
    visit("id", state.id);
    visit("link", state.link);
    visit("slurm_job", state.job);
    visit("waiting", state.waiting);
    visit("hosts", state.choice.hosts);
    visit("hosts_threads", state.takesHostsThreads);
    visit("started", state.started);
    visit("unconfirmed", state.unconfirmed);
    visit("events", state.events);
    visit("journal_bytes", state.journalBytes);
    visit("restarts", state.restarts);
    visit("copies", state.copies);
}

} // namespace

RemoteState RemoteState::of(const RunRecord& run) {
    const Json json = run.isHere() ? Json::object() : Json::parse(run.remoteJson);
    RemoteState state{.choice = {.ranks = run.ranks, .slurm = slurmFromJson(json.value("slurm", Json()))},
                      .request = requestNamed(json.value("request", ""))};
    forEachStored(state, [&json](const char* key, auto& member) { member = json.value(key, member); });
    // The first format did not note the copies.
    if (state.copies.empty() && state.host != localHost && (state.id != 0 || state.started)) {
        state.copies.push_back({.host = state.host, .key = run.uuid});
    }
    return state;
}

void RemoteState::saveIn(History& history, RunId run) const {
    Json json;
    forEachStored(*this, [&json](const char* key, const auto& member) { json[key] = member; });
    json.update({{"slurm", slurmToJson(choice.slurm)}, {"request", nameOf(request)}});
    history.change(run, {.remoteJson = toString(json)});
}

PlacementChoice choiceOf(const RunRecord& run) {
    return RemoteState::of(run).choice;
}

bool isHandedOver(const RunRecord& run) {
    const RemoteState state = RemoteState::of(run);
    return state.started && state.link != RemoteState::Link::Connecting;
}

bool wasTurnedAway(const RunRecord& run) {
    return !run.isHere() && run.fingerprint.empty() && RemoteState::of(run).job.empty();
}

bool hasLostLink(const RunRecord& run) {
    return run.isUnderWay() && RemoteState::of(run).link == RemoteState::Link::Lost;
}

} // namespace paceline
