#pragma once

#include "app/cli/command_line.h"
#include "placement/choice.h"

namespace paceline::cli {

/// The flags for sbatch, of a run or as a host's defaults.
struct SlurmArguments {
    bool wanted = false;
    std::string partition;
    std::string account;
    std::string time;
    std::string nodes;
    std::string gpus;
    std::vector<std::string> further;

    void addTo(const Syntax& syntax);
    /// Empty if none of them was given. Throws InputError.
    [[nodiscard]] std::optional<SlurmOptions> parse() const;
};

/// The flags that say where a run goes.
struct PlacementArguments {
    std::vector<std::string> hosts;
    std::string ranks;
    std::string rankHosts;
    SlurmArguments slurm;
    bool listsFiles = false;

    void addTo(const Syntax& syntax);
    void addRanksTo(const Syntax& syntax);
    /// Throws InputError.
    [[nodiscard]] PlacementChoice parse() const;
};

} // namespace paceline::cli
