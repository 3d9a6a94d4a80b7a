#pragma once

#include "base/vectorised.h"
#include "methods/sparse_sgd/examples.h"

#include "updates/compression/entry.h"

namespace paceline::sparse {

/// The error memory of one thread during one slice.
///
/// Every step adds −rate · l2 · w to all of it, but a weight changes only when its coordinate is sent. So it is kept
/// as stored − drift · seen, where `seen` is the weight and `drift` sums rate · l2; a step then changes one number.
/// With several threads, `seen` is the weight as this thread last wrote it, or as the slice began.
class LazyMemory {
public:
    /// Searches take this many coordinates at a time.
    static constexpr std::uint32_t blockSize = 32;

    /// `memory` may be empty, for zeros.
    LazyMemory(std::span<const float> memory, std::span<const float> weights);

    /// Adds pull · row − shrink · w.
    void add(const Example& row, float pull, float shrink);
    [[nodiscard]] float at(std::uint32_t index) const { return stored_[index] - drift() * seen_[index]; }
    /// Zeroes a coordinate that was sent, and made the weight `weight`.
    void clear(std::uint32_t index, float weight) {
        seen_[index] = weight;
        stored_[index] = drift() * weight;
    }
    void copyTo(std::span<float> memory) const;

    [[nodiscard]] float drift() const { return static_cast<float>(drift_); }
    /// Padded with zeros to whole blocks.
    [[nodiscard]] const std::vector<float>& stored() const { return stored_; }
    [[nodiscard]] const std::vector<float>& seen() const { return seen_; }

private:
    std::vector<float> stored_;
    std::vector<float> seen_;
    double drift_ = 0;
};

/// Lowers `floor` by ever larger drops until it `isLowEnough`, or cannot fall. Each floor is asked about once.
template <typename Test>
void lowerUntil(Magnitude& floor, const Test& isLowEnough) {
    // Magnitudes grow by 2²³ for each doubling, so the first drop is about 3%.
    for (std::int64_t drop = 1 << 18; !isLowEnough() && floor > smallestMagnitude; drop *= 2) {
        floor = static_cast<Magnitude>(std::max<std::int64_t>(floor - drop, smallestMagnitude));
    }
}

/// Calls `visit` for each number below `count`, a whole number of blocks, that passes `test`. Few should pass.
template <typename Test, typename Visit>
[[gnu::always_inline]] inline void forEachWhere(std::size_t count, const Test& test, const Visit& visit) {
    constexpr std::uint32_t block = LazyMemory::blockSize;
    // Two blocks at a time, as the end of each loop over the finds is mispredicted.
    for (std::size_t start = 0; start < count; start += 2 * block) {
        std::uint64_t found = 0;
        for (std::size_t half = 0; half < 2 * block && start + half < count; half += block) {
            const std::uint32_t own = bitsWhere([&](std::uint32_t i) { return test(start + half + i); });
            found |= std::uint64_t{own} << half;
        }
        for (; found != 0; found &= found - 1) {
            visit(static_cast<std::uint32_t>(start + std::countr_zero(found)));
        }
    }
}

} // namespace paceline::sparse
