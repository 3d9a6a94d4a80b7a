#pragma once

#include "base/events.h"
#include "experiment/experiment.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace paceline {

using RunId = std::int64_t;
using StudyId = std::int64_t;

enum class Status { Queued, Running, Paused, Finished, Stopped, Failed };

/// What somebody has asked a live run to do.
enum class Request { None, Pause, Stop };

/// The name in the history, in JSON and in CSV.
std::string nameOf(Status status);
Status statusNamed(std::string_view name);
Text labelOf(Status status);
/// Empty for Request::None, which is also what any unknown name means.
std::string nameOf(Request request);
Request requestNamed(std::string_view name);
/// As a column holds it: null if it is empty.
std::optional<std::string> storedText(const Text& text);

/// Whether a process is at work on the run.
inline bool isLive(Status status) {
    return status == Status::Running || status == Status::Paused;
}

inline bool hasEnded(Status status) {
    return !isLive(status) && status != Status::Queued;
}

/// The MPI processes of a run.
struct RankPlan {
    static constexpr int mostRanks = 1024;

    int count = 1;
    /// The machines that share the ranks with that of rank 0.
    std::vector<std::string> hosts;
};

class RunFields;

/// One row of the history's list of runs.
struct RunRecord {
    RunId id = 0;
    /// Grows with every change to any run; see History::changedRuns().
    std::int64_t revision = 0;
    std::string name;
    std::string method;
    Status status = Status::Queued;
    Request request = Request::None;
    /// Kept as JSON text until asked for, so that listing many runs is quick.
    std::string experimentJson;
    std::string resultsJson;
    /// Why the run failed, or why a stopped one could not go on.
    Text failure;
    Progress progress;
    std::int64_t seed = 0;
    std::string fingerprint;
    std::string version;
    std::string host;
    /// Seconds since 1970, UTC.
    double created = 0;
    std::optional<double> ended;
    /// 0 for a run that is in no study.
    StudyId study = 0;
    std::string studyName;
    /// What sets it apart in its study, other than the seed.
    std::string variant;
    /// The same in every history that holds a copy of the run.
    std::string uuid;
    RankPlan ranks;
    /// What its placement keeps of a run that is at work elsewhere. Only backend/placement reads it.
    std::string remoteJson;
    /// Whether it is in a cluster's queue. Its status is then `queued`, but it is not in this history's queue.
    bool waitsElsewhere = false;
    /// Its number on its host; 0 unless a host has it.
    RunId idOnHost = 0;
    /// A rate set by hand that the run has yet to take.
    std::optional<double> rateRequest;
    std::vector<std::string> tags;
    std::string notes;
    bool archived = false;
    /// When it was put in the bin.
    std::optional<double> deleted;
    /// Nothing is left of it but its number.
    bool purged = false;
    /// Its name, settings or results are not as they were stored. It then shows as failed, without any.
    bool isDamaged = false;
    /// The run that it repeats, and the one that it branched from; 0 for none.
    RunId repeats = 0;
    RunId branchOf = 0;
    /// Its events and files.
    std::int64_t diskBytes = 0;
    /// Filled by fields().
    mutable std::shared_ptr<const RunFields> parsedFields;

    /// Whether its own process trains it. Otherwise that process is the link to where it is at work.
    [[nodiscard]] bool isHere() const { return remoteJson.empty(); }
    /// Whether a process or a cluster has it.
    [[nodiscard]] bool isUnderWay() const { return isLive(status) || (status == Status::Queued && waitsElsewhere); }
    [[nodiscard]] Experiment experiment() const;
    [[nodiscard]] Json results() const;
    /// Its results and settings by dotted name, parsed when first asked for.
    [[nodiscard]] const RunFields& fields() const;
    /// A top-level number of the results.
    [[nodiscard]] std::optional<double> result(const std::string& key) const;
    /// Whether a script of the user's trains it, through the service.
    [[nodiscard]] bool isScripted() const;
    /// As the command line prints it.
    [[nodiscard]] Json toJson() const;
};

/// As in 2026-01-31T09:30:00Z.
std::string formatTimestamp(double secondsSince1970);

} // namespace paceline
