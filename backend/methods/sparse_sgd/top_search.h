#pragma once

#include "methods/sparse_sgd/watch_list.h"

#include <optional>

namespace paceline::sparse {

/// Finds the largest coordinates of a LazyMemory, exactly, step after step.
///
/// For dense rows it gathers those above a floor, which it tunes so that a few more than k are. For sparse rows it
/// keeps a WatchList.
class TopSearch {
public:
    TopSearch(const LazyMemory& memory, bool sparseRows);

    /// Call after each row is added to the memory. The result is that of largestOf().
    void find(const Example& addedRow, std::size_t k, Entries& entries);

private:
    const LazyMemory& memory_;
    Magnitude floor_ = magnitudeOf(1);
    std::optional<WatchList> watched_;
};

} // namespace paceline::sparse
