#pragma once

#include "base/platform/machine.h"

#include <cstddef>
#include <vector>

namespace paceline {

/// For the cells of a large table. Rows are read in random order, and with small pages each would miss the TLB.
template <typename Cell>
void reserveOnHugePages(std::vector<Cell>& cells, std::size_t count) {
    cells.reserve(count);
    preferHugePages(cells.data(), count * sizeof(Cell));
}

} // namespace paceline
