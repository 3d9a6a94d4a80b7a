#pragma once

#include "learning/models/problem.h"

namespace paceline {

/// Turns rows into a table of every model's logits for them: K models and C classes make K·C features.
class LogitStack {
public:
    LogitStack(Split rows, std::size_t models);

    [[nodiscard]] std::size_t modelsAdded() const { return added_; }
    /// Adds the logits of the weights that `model` holds.
    void add(const Problem& model);
    /// Once every model is added.
    [[nodiscard]] const Split& stacked() const { return stacked_; }

private:
    Split rows_;
    std::shared_ptr<Table> table_;
    Split stacked_;
    std::size_t added_ = 0;
};

/// The K·C logits of row `index` of a stack.
std::span<const float> logitsOf(const Split& stacked, std::size_t index);

/// What one model alone predicts for a stack's rows.
Predictions predictionsOf(const Split& stacked, std::size_t model);

} // namespace paceline
