#pragma once

#include "methods/sparse_sgd/lazy_memory.h"

namespace paceline::sparse {

/// Finds the largest coordinates of a LazyMemory, exactly, step after step.
///
/// It gathers those above a floor, which it tunes so that a few more than k are. For sparse rows it also keeps an
/// upper bound on each block of coordinates, and opens only the blocks whose bound reaches the floor.
class TopSearch {
public:
    TopSearch(const LazyMemory& memory, bool sparseRows);

    /// Call after each row is added to the memory. The result is that of largestOf().
    void find(const Example& addedRow, std::size_t k, Entries& entries);

private:
    void tighten(std::uint32_t block);
    void raiseBounds(const Example& row);
    void gather(Entries& entries);

    const LazyMemory& memory_;
    Magnitude floor_ = magnitudeOf(1);
    /// A block's bound is base − drift · slope, the form of the memory itself. No slope is positive.
    std::vector<float> bases_;
    std::vector<float> slopes_;
    Entries opened_;
};

} // namespace paceline::sparse
