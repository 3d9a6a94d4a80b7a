#pragma once

#include <cstddef>
#include <vector>

namespace paceline {

/// Asks the system to back untouched memory with huge pages. It is free to decline.
void preferHugePages(void* start, std::size_t bytes);

/// Gives the whole pages of memory that is no longer needed back to the system, before its owner frees it.
void releasePages(void* start, std::size_t bytes);

/// For the cells of a large table. Rows are read in random order, and with small pages each would miss the TLB.
template <typename Cell>
void reserveOnHugePages(std::vector<Cell>& cells, std::size_t count) {
    cells.reserve(count);
    preferHugePages(cells.data(), count * sizeof(Cell));
}

} // namespace paceline
