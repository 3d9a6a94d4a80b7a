#pragma once

#include "base/json.h"

#include <optional>
#include <vector>

namespace paceline {

/// What sbatch is asked for. Whatever is empty or 0 is left to the cluster.
struct SlurmOptions {
    /// How many jobs a study of a script has at once, unless it says so itself.
    static constexpr int jobsOfStudy = 4;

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

} // namespace paceline
