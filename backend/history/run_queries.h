#pragma once

#include "history/history.h"

#include <map>

// Questions about many runs, answered without reading them all. A purged run counts only where that is said.
namespace paceline {

/// RunRecord::isUnderWay() in SQL.
inline const std::string underWay =
    "NOT purged AND (status IN ('running', 'paused') OR (status = 'queued' AND waiting))";

/// Nothing if there is no such run.
std::optional<RunRecord> findRun(const History& history, RunId id);
/// 0 if there is none.
RunId findRunByUuid(const History& history, const std::string& uuid);
/// The same, but it may be a purged run.
RunId holderOfUuid(const History& history, const std::string& uuid);
std::int64_t revisionOf(const History& history, RunId id);

/// Whether some run's settings have `text` in them.
bool anySettingsMention(const History& history, const std::string& text);
/// Of the runs that have the file option `key`, one for each path and way of reading it, with that path.
std::map<RunId, std::string> readersOf(const History& history, const std::string& key);

/// Those that a host or a cluster has.
std::vector<RunId> runsUnderWayElsewhere(const History& history);
/// Those of a host that are queued or live.
std::vector<RunId> runsOnHost(const History& history, const std::string& host);
/// The purged runs that may have left something elsewhere, with only their id, uuid and remote; or `only` of them.
std::vector<RunRecord> purgedRunsElsewhere(const History& history, RunId only = 0);

} // namespace paceline
