#pragma once

#include "history/history.h"
#include "launch/placement.h"

namespace paceline {

/// A host that has been sent something of a run, and its address and folder at the time, if those are known.
struct HostCopy {
    std::string host;
    std::string destination;
    std::string folder;
    /// The run's uuid, which a purged run gives up if it is imported again.
    std::string key;

    bool operator==(const HostCopy&) const = default;
};

/// The column `remote` of a run that is at work elsewhere: on a host, or in a Slurm job. The run's own process does
/// not train. It is the link, which copies the events from there and passes on requests.
struct RemoteState {
    enum class Link { Connecting, Up, Lost };

    Placement placement;
    /// The one that it was given to. It is localHost for a job in this machine's Slurm.
    std::string host;
    /// Whether the host decides the number of threads.
    bool takesHostsThreads = false;

    Link link = Link::Connecting;
    /// Its number on the host; 0 until the host has it.
    RunId id = 0;
    /// Whether it may be at work there. Until then a failure to connect fails the run; from then on it never does.
    bool started = false;
    /// Whether the host has yet to confirm the start or the resume, or Slurm to list the job.
    bool unconfirmed = false;
    /// What the host last knew of.
    Request request = Request::None;
    /// The number of the last event that was copied.
    EventNumber events = 0;

    std::string slurmJob;
    /// Whether it is in Slurm's queue. Its status is then `queued`, but it is not in this history's queue.
    bool waiting = false;
    std::int64_t journalBytes = 0;

    /// Where it must be erased, once it is deleted for ever.
    std::vector<HostCopy> copies;

    /// Empty for a run that is at work here.
    static std::optional<RemoteState> of(const RunRecord& run);
    void saveIn(History& history, RunId run) const;
};

/// Whether a process or a Slurm job has the run.
bool isUnderWay(const RunRecord& run);

/// Whether it is under way on a host that cannot be reached just now.
bool hasLostLink(const RunRecord& run);

} // namespace paceline
