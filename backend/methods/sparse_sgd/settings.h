#pragma once

#include "methods/sparse_sgd/description/keys.h"
#include "updates/compression/compression.h"

namespace paceline::sparse {

/// The [sparse] table and what else a run depends on, with the defaults that come from the data filled in.
struct Settings {
    using Rate = SparseRate;
    using Estimate = SparseEstimate;

    std::int64_t rows = 0;
    std::int64_t epochs = 0;
    Rate rate = Rate::Constant;
    double lr = 0;
    double tau = 0;
    double epochDecay = 0;
    double l2 = 0;
    Estimate estimate = Estimate::Final;
    bool shuffle = false;
    double initStd = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    /// Whether the weights are reached through atomics. Needed with several threads; with one it is only slower.
    bool lockFree = false;
    Compression compression;

    static Settings of(const Experiment& experiment, std::size_t rows);

    [[nodiscard]] std::int64_t steps() const { return epochs * rows; }
    [[nodiscard]] bool averages() const { return estimate != Estimate::Final; }
    /// Steps count from 0.
    [[nodiscard]] double rateAt(std::int64_t step) const;
    /// ρ: after the step, the estimate moves this share of the way to the weights.
    [[nodiscard]] double averagingAt(std::int64_t step) const;
};

} // namespace paceline::sparse
