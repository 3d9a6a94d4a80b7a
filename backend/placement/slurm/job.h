#pragma once

#include "placement/placement.h"

// A run as a Slurm job. SQLite cannot share a history between the login node and a compute node, so the job has one of
// its own on the node's disk, and the two sides exchange plain files in the run's folder; see docs/clusters.md.
namespace paceline {

/// The work of the job itself, for the run in `folder`.
void workAsSlurmJob(const Path& folder, const RunWork& work);

} // namespace paceline
