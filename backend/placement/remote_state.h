#pragma once

#include "placement/placement.h"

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

/// The column `remote` of a run that is at work elsewhere: on a host, or in a cluster's job. The run's own process does
/// not train. It is the link, which copies the events from there and passes on requests.
struct RemoteState {
    enum class Link { Connecting, Up, Lost };

    PlacementChoice choice;
    /// The one that it was given to. It is localHost unless the run leaves this machine, and empty until one is chosen.
    std::string host = localHost;
    /// Whether the host decides the number of threads.
    bool takesHostsThreads = false;

    Link link = Link::Connecting;
    /// Its number on the host; 0 until the host has it.
    RunId id = 0;
    /// Whether it may be at work there. Until then a failure to connect fails the run; from then on it never does.
    bool started = false;
    /// Whether the host has yet to confirm the start or the resume, or the cluster to list the job.
    bool unconfirmed = false;
    /// What the host last knew of.
    Request request = Request::None;
    /// The number of the last event that was copied.
    EventNumber events = 0;

    /// The cluster's number for its latest job.
    std::string job;
    /// See RunRecord::waitsElsewhere.
    bool waiting = false;
    std::int64_t journalBytes = 0;
    /// How often the time limit has started it again, since the user last did.
    int restarts = 0;

    /// Where it must be erased, once it is deleted for ever.
    std::vector<HostCopy> copies;

    static RemoteState of(const RunRecord& run);
    void saveIn(History& history, RunId run) const;
};

} // namespace paceline
