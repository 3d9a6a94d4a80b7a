#pragma once

#include "history/history.h"

#include <map>

// Questions about many runs, answered without reading them all. A purged run counts only where that is said.
namespace paceline {

/// Nothing if there is no such run.
std::optional<RunRecord> findRun(const History& history, RunId id);
/// 0 if there is none.
RunId findRunByUuid(const History& history, const std::string& uuid);
/// Also by a purged run.
bool isUuidTaken(const History& history, const std::string& uuid);
std::int64_t revisionOf(const History& history, RunId id);

/// Whether some run's settings have `text` in them.
bool anySettingsMention(const History& history, const std::string& text);
/// Of the runs that have the file option `key`, one for each path and way of reading it, with that path.
std::map<RunId, std::string> readersOf(const History& history, const std::string& key);

/// Those that a host or Slurm has.
std::vector<RunId> runsUnderWayElsewhere(const History& history);
/// Those of a host that are queued or live.
std::vector<RunId> runsOnHost(const History& history, const std::string& host);
/// The number of studies' runs that are under way, by host; those of this machine under `here`.
std::map<std::string, std::int64_t> loadsOfHosts(const History& history, const std::string& here);
/// For each study and placement elsewhere, the first run that waits in this history's queue.
std::vector<RunId> firstQueuedForElsewhere(const History& history);
/// The purged runs that may have left something elsewhere, with only their id, uuid and remote; or `only` of them.
std::vector<RunRecord> purgedRunsElsewhere(const History& history, RunId only = 0);

} // namespace paceline
