#pragma once

#include <filesystem>
#include <limits>

namespace paceline {

/// What this process may take beyond what it has. Infinite where nothing limits it.
struct Allowance {
    /// By the machine's memory and the control group's limit.
    double memoryBytes = std::numeric_limits<double>::infinity();
    /// By ulimit -v and -d, which count what is reserved but never touched too, such as most of a stack.
    double addressBytes = std::numeric_limits<double>::infinity();
    double threads = std::numeric_limits<double>::infinity();
    /// What each thread takes of the addresses.
    double stackBytes = 0;

    /// `root` is where /proc and /sys are.
    static Allowance now(const std::filesystem::path& root = "/");
};

} // namespace paceline
