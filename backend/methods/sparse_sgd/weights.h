#pragma once

#include "methods/sparse_sgd/examples.h"
#include "methods/sparse_sgd/plan.h"

namespace paceline::sparse {

/// One thread's access to the vector v of a slice (see Step), which keeps the estimate in step with every change.
/// When lock-free, it touches v through relaxed atomics only.
class Weights {
public:
    /// `start` is v as the slice began. `gain` is the thread's own part of the new estimate; empty if none is kept.
    Weights(std::span<float> values, std::span<const float> start, std::span<float> gain, bool lockFree)
        : values_(values), start_(start), gain_(gain), lockFree_(lockFree) {}

    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] bool isLockFree() const { return lockFree_; }
    [[nodiscard]] float at(std::uint32_t index) const;
    /// All of v, valid until the next call.
    std::span<const float> view();

    /// rate · y · σ(−y · x·w): the step is this times the row, less the L2 term.
    float pull(const Example& row, const Step& step);

    /// Says that these weights are about to change, so that they are fetched from other cores together, not in turn.
    void announce(const Entries& entries) const;
    /// Returns the new value.
    float add(Entry entry, const Step& step);
    void add(const Example& row, float factor, const Step& step);

private:
    [[nodiscard]] float dotLockFree(const Example& row) const;
    void addDenseRowLockFree(const Example& row, float factor, const Step& step);

    std::span<float> values_;
    std::span<const float> start_;
    std::span<float> gain_;
    bool lockFree_;
    std::vector<float> copy_;
};

} // namespace paceline::sparse
