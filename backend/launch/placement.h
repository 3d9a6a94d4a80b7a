#pragma once

#include "base/files.h"

#include <optional>
#include <string>
#include <vector>

// Where a run's processes go. It is no part of the experiment, which is the same wherever it runs.
namespace paceline {

/// The name of this machine among the hosts.
inline const std::string localHost = "local";

/// Throws InputError unless ssh can take `destination` as nothing but a machine to connect to.
void checkDestination(const std::string& destination);

/// The MPI processes of a run.
struct RankPlan {
    static constexpr int mostRanks = 1024;

    int ranks = 1;
    /// The machines that share the ranks with that of rank 0.
    std::vector<std::string> hosts;

    void validate() const;
    [[nodiscard]] Json toJson() const;
    static RankPlan fromJson(const Json& json);

    /// A run keeps its plan in its folder, for a resume.
    void saveIn(const Path& runFolder) const;
    static RankPlan savedIn(const Path& runFolder);
};

/// What sbatch is asked for. Whatever is empty or 0 is left to the cluster.
struct SlurmOptions {
    std::string partition;
    std::string account;
    /// In any of sbatch's forms, such as 90 (minutes), 4:00:00 or 2-12.
    std::string time;
    int nodes = 0;
    /// On each node.
    int gpus = 0;
    /// Passed on as they are, after those that the rest becomes.
    std::vector<std::string> arguments;
    /// Asks for no GPU, whatever the host's default.
    bool dropsGpus = false;

    void validate() const;
    /// Empty if `time` is empty or in no such form.
    [[nodiscard]] std::optional<std::int64_t> seconds() const;
    [[nodiscard]] SlurmOptions overriddenBy(const SlurmOptions& changes) const;
};

/// Null stands for no Slurm.
Json slurmToJson(const std::optional<SlurmOptions>& options);
std::optional<SlurmOptions> slurmFromJson(const Json& json);

struct Placement {
    /// Names of hosts, or ssh destinations; a study spreads over them. None means this machine.
    std::vector<std::string> hosts;
    RankPlan ranks;
    /// Submits the run with sbatch, also on a host that is not set up so.
    std::optional<SlurmOptions> slurm;

    [[nodiscard]] bool hasRemoteHost() const;
    /// Whether it runs here and now, with no host and no Slurm in between.
    [[nodiscard]] bool isDirect() const { return !hasRemoteHost() && !slurm; }
    /// The words that `paceline run` takes for it, each after a space.
    [[nodiscard]] std::string asArguments() const;
};

} // namespace paceline
