#pragma once

#include "data/prepare/batches.h"
#include "learning/models/problem.h"
#include "learning/optim/optimizer.h"
#include "methods/federated/federation.h"
#include "methods/federated/messages.h"

#include <optional>

namespace paceline {

/// A worker's one model and optimiser, which it lends to one client after another.
class LocalModel {
public:
    LocalModel(const Experiment& experiment, std::shared_ptr<const Federation> federation);

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] const ClientRows& rows() const { return *rows_; }
    [[nodiscard]] std::int64_t stepsPerEpoch() const { return batches_->perEpoch(); }

    /// Takes up a client with a fresh optimiser.
    void begin(int client, std::int64_t round, std::span<const float> weights);
    /// Sets the problem's gradient for the next batch, and returns its loss. The caller may add to it before step().
    double computeGradient();
    /// The same without waiting for a GPU.
    void queueGradient();
    void step(double rate) { optimizer_.step(problem_.gradient(), rate); }
    [[nodiscard]] Predictions validate() const { return problem_.predict(rows_->validation); }
    /// Over the batches since the last call, and of `validation`.
    LocalScores takeScores(const Predictions& validation);

private:
    /// Adds up the scores that are queued, and returns the last loss.
    double collectScores();

    std::shared_ptr<const Federation> federation_;
    std::uint64_t seed_;
    std::int64_t batchSize_;
    Problem problem_;
    Optimizer optimizer_;

    const ClientRows* rows_ = nullptr;
    std::optional<Batches> batches_;
    std::uint64_t stream_ = 0;
    std::int64_t steps_ = 0;
    double lossSum_ = 0;
    double rightRows_ = 0;
    double seenRows_ = 0;
};

} // namespace paceline
