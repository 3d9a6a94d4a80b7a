#pragma once

#include "history/history.h"
#include "launch/placement.h"

#include <atomic>
#include <functional>

// A run as a Slurm job. SQLite cannot share a history between the login node and a compute node, so the job has one of
// its own on the node's disk, and the two sides exchange plain files in the run's folder; see docs/clusters.md.
namespace paceline {

/// The work of the run's process on the login node: submits the job, copies what it reports and passes on requests.
/// It returns when the run has ended, or when nobody is looking; keepLinksAwake() then starts it again.
void linkToSlurm(History& history, const RunClaim& claim);

/// Works on a run until it has ended, or `interrupted` has stopped it.
using JobWork = std::function<void(History&, const RunClaim&, const std::atomic<bool>& interrupted)>;

/// The work of the job itself, for the run in `folder`.
void workAsSlurmJob(const Path& folder, const std::atomic<bool>& interrupted, const JobWork& work);

} // namespace paceline
