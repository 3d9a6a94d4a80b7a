#pragma once

#include "history/stored_event.h"
#include "placement/remote_state.h"

#include <map>

// How a run is copied from one history into another: from a host's, or from that of a cluster's job.
namespace paceline {

struct Frame;

/// Tells what is new about a run, each time from where it left off.
class RunReporter {
public:
    RunReporter(RunId run, EventNumber after) : run_(run), last_(after) {}

    [[nodiscard]] RunId run() const { return run_; }
    [[nodiscard]] bool hasNews(const History& history) const;
    Frame next(const History& history);

private:
    RunId run_;
    EventNumber last_;
    std::int64_t revision_ = -1;
    std::string results_;
    std::string experiment_;
    std::string inputs_ = "{}";
    std::vector<std::string> tags_;
    std::string notes_;
};

/// A RunReporter's frame, checked.
struct RunNews {
    /// Throws ProtocolError unless all of it can be stored and shown, and its events follow on from `after`.
    RunNews(const Frame& frame, EventNumber after);

    /// Whether the run has ended, and these are its last events.
    [[nodiscard]] bool isLast() const { return !more && hasEnded(status); }

    /// Stores all but the end, with `state`. The run keeps its own request, name and paths.
    void store(History& history, RunId id, RemoteState& state) const;
    /// The contents of the records of that name among its events.
    [[nodiscard]] std::vector<Json> records(std::string_view name) const;
    void storeEnd(History& history, RunId id, RemoteState& state) const;

    Status status = Status::Running;
    Request request = Request::None;
    Progress progress;
    Text failure;
    std::optional<double> ended;
    std::string fingerprint;
    std::string job;
    /// JSON, or empty if unchanged.
    std::string results;
    std::optional<Experiment> experiment;
    /// The digests that the run has pinned there, by key, if they have changed.
    std::map<std::string, std::string> inputs;
    std::vector<StoredEvent> events;
    /// What a script has given its run, if that has changed.
    std::vector<std::string> tags;
    std::string notes;
    bool more = false;
    /// Whether a cluster's job, at its end, asks for another.
    bool goesOn = false;
};

/// Unlike History::setStatus() it adds no event, whose number would be that of the next one from the other history.
void endLinkedRun(History& history, RunId id, RemoteState& state, Status status, const Text& failure = {});

} // namespace paceline
