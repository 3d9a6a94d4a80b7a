#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace paceline {

/// As `uname -sm` prints it.
std::string systemName();
std::int64_t installedMemoryBytes();

/// Asks the system to back untouched memory with huge pages. It is free to decline.
void preferHugePages(void* start, std::size_t bytes);

/// Gives the whole pages of memory that is no longer needed back to the system, before its owner frees it.
void releasePages(void* start, std::size_t bytes);

} // namespace paceline
