#pragma once

#include "base/files.h"
#include "history/run_record.h"

namespace paceline {

/// The files in a run's folder through which the login node and a Slurm job talk; see docs/clusters.md.
///
/// A network disk remembers for a minute that a file is missing, and how long one is. So all that is polled exists
/// before the job does, and all but the journal is written in place and keeps its length.
class JobFolder {
public:
    explicit JobFolder(Path path) : path_(std::move(path)) {}

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Path script() const { return path_ / "job.sh"; }
    [[nodiscard]] Path journal() const { return path_ / "journal"; }
    /// The run so far, in a journal's form, for a job that needs it. The job removes it.
    [[nodiscard]] Path past() const { return path_ / "job.past"; }

    /// Lays out a new submission. Of all the jobs that are ever made of its script, one can begin.
    /// An earlier journal with more than `bytesRead` is kept under another name.
    void prepare(Json job, std::int64_t bytesRead) const;
    /// What prepare() was given.
    [[nodiscard]] Json job() const;
    /// Sees to it that no job of the submission begins. False if it is too late.
    [[nodiscard]] bool withdraw() const;

    /// Empty until the job has been listed, or has begun.
    [[nodiscard]] std::string jobId() const { return word("job.id"); }
    void setJobId(const std::string& id) const { setWord("job.id", id); }
    [[nodiscard]] Request request() const { return requestNamed(word("request")); }
    void setRequest(Request request) const { setWord("request", nameOf(request)); }
    /// Each rate is given once.
    [[nodiscard]] std::optional<double> takeRate() const;
    void setRate(double rate) const;

    /// Has this machine forget what it remembers of the folder and its files.
    void refresh() const;

private:
    [[nodiscard]] std::string word(const char* name) const;
    void setWord(const char* name, std::string_view word) const;

    Path path_;
};

} // namespace paceline
