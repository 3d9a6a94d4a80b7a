#pragma once

#include <cstdint>

namespace paceline {

/// What this process has used, over all its threads.
struct ProcessUsage {
    double cpuSeconds = 0;
    std::int64_t memoryBytes = 0;
    std::int64_t peakMemoryBytes = 0;

    /// In platform.cpp.
    static ProcessUsage now();
};

} // namespace paceline
