#include "history/run_queries.h"

namespace paceline {

std::optional<RunRecord> findRun(const History& history, RunId id) {
    const Transaction consistentView(history.database(), Transaction::Mode::Read);
    const bool exists = history.database().integer("SELECT NOT purged FROM runs WHERE id = ?", id) != 0;
    return exists ? std::optional(history.run(id)) : std::nullopt;
}

RunId findRunByUuid(const History& history, const std::string& uuid) {
    return history.database().integer("SELECT id FROM runs WHERE uuid = ? AND NOT purged", uuid);
}

RunId holderOfUuid(const History& history, const std::string& uuid) {
    return history.database().integer("SELECT id FROM runs WHERE uuid = ?", uuid);
}

std::int64_t revisionOf(const History& history, RunId id) {
    return history.database().integer("SELECT revision FROM runs WHERE id = ?", id);
}

bool anySettingsMention(const History& history, const std::string& text) {
    return history.database().integer("SELECT count(*) FROM runs WHERE NOT purged AND instr(experiment, ?)", text) > 0;
}

std::map<RunId, std::string> readersOf(const History& history, const std::string& key) {
    std::map<RunId, std::string> paths;
    Statement row = history.database().query(
        "SELECT min(id), experiment ->> ?1 FROM runs WHERE NOT purged AND json_valid(experiment) AND experiment ->> ?1 "
        "IS NOT NULL "
        "GROUP BY experiment ->> ?1, experiment ->> '$.data', experiment ->> '$.federated.partition'",
        "$." + key);
    while (row.next()) {
        paths[row.integer(0)] = row.text(1);
    }
    return paths;
}

std::vector<RunId> runsUnderWayElsewhere(const History& history) {
    return history.database().integers("SELECT id FROM runs WHERE remote != '' AND " + underWay);
}

std::vector<RunId> runsOnHost(const History& history, const std::string& host) {
    return history.database().integers(
        "SELECT id FROM runs WHERE status IN ('running', 'paused', 'queued') AND NOT purged AND given_to = ?", host);
}

std::vector<RunRecord> purgedRunsElsewhere(const History& history, RunId only) {
    std::vector<RunRecord> runs;
    Statement row = history.database().query(
        "SELECT id, uuid, remote FROM runs WHERE purged AND remote != '' AND id BETWEEN ? AND ?", only,
        only == 0 ? std::numeric_limits<RunId>::max() : only);
    while (row.next()) {
        runs.push_back({.id = row.integer(0), .uuid = row.text(1), .remoteJson = row.text(2)});
    }
    return runs;
}

} // namespace paceline
