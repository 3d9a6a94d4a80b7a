#pragma once

#include "learning/models/feed.h"
#include "learning/models/flat_vector.h"
#include "learning/models/network.h"
#include "learning/models/predictions.h"

namespace paceline {

/// Takes batches through a network and back: a Problem's work, by one of its two routes.
class Passes {
public:
    /// All outlive the passes.
    struct Parts {
        const Network& network;
        const Feed& feed;
        const FlatVector& weights;
        const FlatVector& gradient;
    };

    virtual ~Passes() = default;

    /// A pass in training mode. Going back too sets the gradient, and adds a score.
    virtual void train(const Table& table, std::span<const RowIndex> rows, Random draws, bool goesBack) = 0;
    virtual std::vector<BatchScore> takeScores() = 0;
    /// Sets the logits of `result`, and for text its totals.
    virtual void predict(const Split& split, std::size_t rowsAtOnce, const FlatVector& weights,
                         Predictions& result) = 0;
};

/// On any device. Only takeScores() and the end of predict() wait for it.
std::unique_ptr<Passes> autogradPasses(const Passes::Parts& parts);
/// For a network with direct layers, on the CPU.
std::unique_ptr<Passes> directPasses(const Passes::Parts& parts);

} // namespace paceline
