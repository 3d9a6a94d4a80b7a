#pragma once

#include "methods/sparse_sgd/examples.h"
#include "methods/sparse_sgd/plan.h"

#include <atomic>
#include <optional>

namespace paceline::sparse {

/// Sparsified SGD on logistic regression, in slices of steps. Between slices no thread runs and nothing is deferred.
class Trainer {
public:
    /// `examples` must outlive it. With `scales`, each feature's rate is multiplied by the square of its own: the steps
    /// are taken on scaled rows, for weights that are divided likewise, and the L2 term follows each slice.
    Trainer(const Settings& settings, const Examples& examples, std::vector<float> scales = {});

    /// Takes one slice of steps, and none from `end` on. The slices depend on nothing but the settings and `end`.
    void advance(std::int64_t end);
    void persist(const Archive& archive);

    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] std::int64_t bytes() const { return bytes_; }
    [[nodiscard]] const std::vector<double>& estimate() const { return scales_.empty() ? estimate_ : unscaled_; }

private:
    struct Worker {
        std::vector<float> memory;
        std::vector<float> gain;
    };

    void arrangeRows();
    /// Takes steps of the plan until none is left. Returns the bytes that they sent.
    std::int64_t work(std::size_t worker, std::atomic<std::size_t>& nextStep);
    void settle(std::size_t workers);
    void unscale();

    Settings settings_;
    std::vector<float> scales_;
    std::optional<Examples> scaledExamples_;
    const Examples& examples_;
    std::int64_t sliceLength_;

    std::int64_t steps_ = 0;
    std::int64_t bytes_ = 0;
    std::vector<float> weights_;
    std::vector<double> estimate_;
    /// The estimate for the rows as they were given.
    std::vector<double> unscaled_;
    std::vector<Worker> workers_;

    std::int64_t arrangedEpoch_ = -1;
    std::vector<Example> order_;
    Plan plan_;
    std::vector<float> sliceStart_;
};

} // namespace paceline::sparse
