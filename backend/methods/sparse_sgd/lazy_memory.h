#pragma once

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
    [[nodiscard]] std::uint32_t blocks() const { return stored_.size() / blockSize; }
    /// Padded with zeros to whole blocks.
    [[nodiscard]] const std::vector<float>& stored() const { return stored_; }
    [[nodiscard]] const std::vector<float>& seen() const { return seen_; }

private:
    std::vector<float> stored_;
    std::vector<float> seen_;
    double drift_ = 0;
};

} // namespace paceline::sparse
