#pragma once

#include "base/platform.h"
#include "experiment/study.h"
#include "history/database.h"
#include "history/run_folder.h"
#include "history/run_record.h"

#include <functional>
#include <set>
#include <vector>

namespace paceline {

/// The right to work on a run. A run that is marked live while nobody holds its claim has died.
struct RunClaim {
    RunId id;
    FileLock lock;
};

/// What to change in a run's row. What is empty stays as it is.
struct RunChange {
    /// Only the word: setStatus() is what ends a run.
    std::optional<Status> status;
    std::optional<Request> request;
    std::optional<std::optional<double>> rateRequest;
    std::optional<Text> activity;
    std::optional<Text> failure;
    std::optional<double> ended;
    std::optional<std::string> experimentJson;
    std::optional<std::string> resultsJson;
    std::optional<std::string> fingerprint;
    std::optional<std::string> host;
    std::optional<std::string> remoteJson;
    std::optional<std::string> uuid;
    std::optional<RankPlan> ranks;
};

/// The runs in one home folder. Any number of processes may use it at once, each thread with its own History.
class History {
public:
    /// Creates the folder and the history if need be. Throws InputError if the file there cannot be used. On a disk
    /// that is full or read-only it can still be read, and writing throws Unwritable.
    explicit History(const Path& home = homeFolder());
    /// Another machine's, only to look at; see Database::toLookAt().
    static History ofOtherMachine(const Path& home, const Path& folder);

    [[nodiscard]] const Path& home() const { return home_; }
    /// The machineFolder() of the home.
    [[nodiscard]] const Path& folder() const { return folder_; }
    /// Holds the run's checkpoint and weights.
    [[nodiscard]] Path runFolder(RunId id) const;
    [[nodiscard]] Path lockFile(RunId id) const;
    [[nodiscard]] const Database& database() const { return database_; }

    /// All but the deleted runs, oldest first.
    [[nodiscard]] std::vector<RunRecord> runs() const;
    [[nodiscard]] std::vector<RunRecord> runsOfStudy(StudyId study) const;
    /// The runs changed after `revision`, deleted ones too.
    [[nodiscard]] std::vector<RunRecord> changedRuns(std::int64_t revision) const;
    /// Also one in the bin. Throws InputError if there is no such run.
    [[nodiscard]] RunRecord run(RunId id) const;

    /// Adds a run, with its settings in full, and claims it.
    RunClaim create(const Experiment& experiment);
    /// Marks a run that is not live as running. Throws InputError if it is live, has finished or is in the bin.
    RunClaim claim(RunId id);

    /// Asks a live run to pause or stop, or with Request::None to go on. A queued run stops at once.
    void request(RunId id, Request request);
    /// Ends the runs whose process has vanished. Call it before showing any status.
    void noticeDeadRuns();

    /// Does `work`, which gives room back. If the disk is full, it does it again in the room that was set aside.
    void evenIfFull(const std::function<void()>& work);

    // For the holder of the claim.
    void setStatus(RunId id, Status status, const Text& failure = {});
    void change(RunId id, const RunChange& change);
    /// Withdraws a rate that was set by hand, unless another has been set since.
    void clearRateRequest(RunId id, double rate);
    void setProgress(RunId id, const Progress& progress);
    void setResults(RunId id, const Json& results);
    void setFingerprint(RunId id, const std::string& fingerprint);
    /// The SHA-256 of the files that the run is to read, by their options' keys; see inputs/pinned_inputs.h.
    [[nodiscard]] Json inputs(RunId id) const;
    void setInputs(RunId id, const Json& digests);
    /// Brings the size of the run's folder up to date.
    void measureFiles(RunId id);

    /// Adds a run that nobody has claimed.
    RunId insertQueued(const Experiment& experiment);
    /// Adds a run of another history, without events and files. It keeps its number if that is still to come, and its
    /// uuid if it has one. The study and the runs that it names must be this history's.
    RunId insertCopy(const RunRecord& run);
    /// Gives a copy the settings, status and results that `run` has.
    void updateCopy(RunId id, const RunRecord& run);
    /// For this folder's own code: sets columns of a run, so that changedRuns() reports it.
    /// `assignments` is SQL with a ? for each value.
    template <typename... Values>
    void update(RunId id, const std::string& assignments, const Values&... values) {
        database_.run("UPDATE runs SET revision = (SELECT max(revision) + 1 FROM runs), " + assignments +
                          " WHERE id = ?",
                      values..., id);
        seal(id);
    }

private:
    History(Path home, Database database);
    [[nodiscard]] RunRecord readRun(const Statement& row) const;
    [[nodiscard]] std::vector<RunRecord> readRuns(Statement rows) const;
    [[nodiscard]] RunId freeRunId(RunId wanted = 0) const;
    /// Gives the run a checksum, if a change has taken it.
    void seal(RunId id);

    Path home_;
    Path folder_;
    Database database_;
    /// Runs whose death could not be written down.
    std::set<RunId> dead_;
};

} // namespace paceline
