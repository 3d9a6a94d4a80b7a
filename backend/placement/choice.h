#pragma once

#include "history/run_record.h"
#include "placement/slurm/options.h"

#include <algorithm>

namespace paceline {

/// The name of this machine among the hosts.
inline const std::string localHost = "local";

/// Where the user wants a run's processes. It is no part of the experiment, which is the same wherever it runs.
struct PlacementChoice {
    /// Names of hosts, or ssh destinations; a study spreads over them. None means this machine.
    std::vector<std::string> hosts;
    RankPlan ranks;
    /// Submits the run with sbatch, also on a host that is not set up so.
    std::optional<SlurmOptions> slurm;

    /// Throws InputError.
    void validate() const;
    [[nodiscard]] bool hasRemoteHost() const { return std::ranges::count(hosts, localHost) < std::ssize(hosts); }
    [[nodiscard]] bool mayRunHere() const { return hosts.empty() || std::ranges::count(hosts, localHost) > 0; }
    /// Whether it runs here and now, with no host and no Slurm in between.
    [[nodiscard]] bool isDirect() const { return !hasRemoteHost() && !slurm; }
    /// The words that `paceline run` takes for it, each after a space.
    [[nodiscard]] std::string asArguments() const;
};

} // namespace paceline
