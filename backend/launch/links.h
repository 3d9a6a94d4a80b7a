#pragma once

#include "history/history.h"

// The processes that follow runs on hosts and in Slurm; see RemoteState.
namespace paceline {

/// Starts a link for each run that is under way elsewhere and has none, as after a restart.
void keepLinksAwake(History& history);

/// Whether keepLinksAwake() was called in the last seconds. If not, nobody is looking.
bool areLinksWatched(const History& history);

/// Claims the oldest queued run of a study for the least busy of its hosts, if one has fewer than study.parallel.
std::optional<RunClaim> claimNextForHost(History& history);

} // namespace paceline
