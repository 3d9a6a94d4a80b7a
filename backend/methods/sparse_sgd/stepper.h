#pragma once

#include "methods/sparse_sgd/weights.h"

#include <memory>

namespace paceline::sparse {

/// Takes one thread's steps of one slice: w += compress(rate · (y · σ(−y · x·w) · x − l2 · w)).
/// Each kind of compression has its own, which does no more work than that kind needs.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// Returns the length of the update's message.
    virtual std::size_t take(const Example& row, const Step& step) = 0;
    /// Brings the thread's error memory up to date.
    virtual void finish() {}
};

/// `memory` is the thread's error memory, which starts empty.
std::unique_ptr<Stepper> makeStepper(const Compression& compression, bool sparseRows, Weights& weights,
                                     std::vector<float>& memory, Random random);

/// Roughly the nanoseconds that a step takes. It sizes the slices, which must not depend on the clock.
std::size_t costOfStep(const Compression& compression, const Examples& examples);

} // namespace paceline::sparse
