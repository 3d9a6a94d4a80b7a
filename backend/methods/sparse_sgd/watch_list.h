#pragma once

#include "methods/sparse_sgd/lazy_memory.h"

namespace paceline::sparse {

/// Finds the largest coordinates of a LazyMemory to which sparse rows are added, without looking at them all.
///
/// A coordinate that no row touches moves along a straight line as the drift grows. The list has each one that reaches
/// a floor before the drift reaches a limit, so while k of them are above the floor, the k largest are among them.
class WatchList {
public:
    explicit WatchList(const LazyMemory& memory) : memory_(memory), isListed_(memory.stored().size()) {}

    /// Call after each row is added to the memory. The result is that of largestOf().
    void find(const Example& addedRow, std::size_t k, Entries& entries);

private:
    /// Sets the first of magnitudes_ and reaches_.
    void measure(std::span<const std::uint32_t> indices);
    /// Of the first `count` values, those that reach the floor, or those that do not. It holds until the next call.
    std::span<const std::uint32_t> placesIn(const std::vector<Magnitude>& values, std::size_t count, Magnitude floor,
                                            bool reach);
    /// How many of the listed ones reach it, as last reviewed.
    [[nodiscard]] std::size_t reaching(Magnitude floor) const;
    void admit(const Example& row);
    /// Measures the listed coordinates, and drops those that cannot reach the floor.
    void review();
    /// Lists them anew from the whole memory, with a floor low enough for half of those wanted.
    void rebuild();
    /// A magnitude, not below the floor, that a few more than `count` reach, or else the floor.
    [[nodiscard]] Magnitude cutFor(std::size_t count, Magnitude guess) const;

    const LazyMemory& memory_;
    Magnitude floor_ = magnitudeOf(1);
    float limit_ = -1;
    /// What the last step's candidates reached, which is a good guess for the next.
    Magnitude cut_ = 0;
    std::vector<std::uint32_t> listed_;
    std::vector<Magnitude> magnitudes_;
    /// The most that each will be before the limit.
    std::vector<Magnitude> reaches_;
    std::vector<std::uint32_t> places_;
    std::vector<std::uint8_t> isListed_;

    // These balance the work on the list against that of rebuilding it. No result depends on them.
    std::size_t wanted_ = 0;
    std::size_t longest_ = 0;
    float stepsToLimit_ = 1;
    std::size_t steps_ = 0;
    std::size_t reviewedSinceRebuilding_ = 0;
};

} // namespace paceline::sparse
