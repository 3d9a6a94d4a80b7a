#pragma once

#include <cstdint>

namespace paceline {

/// What a process has used, over all its threads, or a script with its children.
struct ProcessUsage {
    double cpuSeconds = 0;
    std::int64_t memoryBytes = 0;
    std::int64_t peakMemoryBytes = 0;
    /// How busy the GPUs are that it is on, from 0 to 1, and its memory there.
    double gpuShare = 0;
    std::int64_t gpuMemoryBytes = 0;

    /// Of this process.
    static ProcessUsage now();
};

} // namespace paceline
