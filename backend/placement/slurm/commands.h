#pragma once

#include "placement/helper_program.h"
#include "placement/slurm/options.h"

namespace paceline {

/// A line of squeue.
struct SlurmJob {
    std::string id;
    std::string state;
    std::string reason;
    Path folder;

    [[nodiscard]] bool hasEnded() const;
};

/// squeue's answer.
struct SlurmListing {
    /// Empty if Slurm did not answer.
    std::optional<std::vector<SlurmJob>> jobs;
    std::string errors;
};

/// sbatch, squeue and scancel. A site's wrappers may print anything, and the user's variables must hide no job.
class SlurmCommands {
public:
    explicit SlurmCommands(SlurmOptions options) : options_(std::move(options)) {}

    /// Submits `script` for the run in `folder`. sbatch holds the claim for as long as it lives.
    /// Only a listing tells whether there is a job: sbatch may fail after Slurm has taken it.
    [[nodiscard]] ProgramOutput submit(const RunClaim& claim, const Experiment& experiment, int ranks,
                                       const Path& folder, const Path& script) const;
    /// These two also list a job that has ended, for as long as Slurm remembers it.
    [[nodiscard]] SlurmListing jobsIn(const Path& folder) const;
    [[nodiscard]] SlurmListing job(const std::string& id) const;
    bool cancel(const std::string& id) const;

private:
    [[nodiscard]] SlurmListing list(const std::string& choice) const;
    [[nodiscard]] ProgramOutput run(const std::vector<std::string>& words, int descriptor = -1) const;

    SlurmOptions options_;
};

} // namespace paceline
