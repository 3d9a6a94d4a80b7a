#pragma once

#include "data/prepare/scaling.h"
#include "learning/models/flat_vector.h"
#include "learning/models/network.h"
#include "learning/models/predictions.h"

namespace paceline {

class Feed;
class Passes;

/// Data, model and loss over one flat vector of weights. For one thread at a time.
class Problem {
public:
    /// Tests hold the two against each other.
    enum class Route { Fastest, General };

    /// For rows of the shape and classes of `example`. The weights start as zeros.
    /// Throws InputError if the model, the data and the device do not go together.
    Problem(const Experiment& experiment, const Table& example, Scaling scaling, Route route = Route::Fastest);
    ~Problem();

    [[nodiscard]] const Layout& layout() const { return network_.layout; }
    [[nodiscard]] const Scaling& scaling() const { return scaling_; }
    [[nodiscard]] const std::string& device() const { return device_; }
    /// The parameters, then the buffers.
    [[nodiscard]] const FlatVector& weights() const { return weights_; }
    [[nodiscard]] const FlatVector& parameters() const { return parameters_; }
    [[nodiscard]] FlatVector buffers() const {
        return weights_.slice(parameters_.size(), weights_.size() - parameters_.size());
    }
    [[nodiscard]] const FlatVector& gradient() const { return gradient_; }

    /// Lets a GPU keep a copy of the table, so that a batch of its rows needs no upload.
    void keepOnDevice(const std::shared_ptr<const Table>& table) const;
    /// Sets gradient() for the mean loss on `rows`, and returns that loss.
    double computeGradient(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws);
    /// The same without waiting for a GPU. The loss stays there until takeScores().
    void queueGradient(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws);
    /// Those of the gradients that were queued since the last call, or since computeGradient().
    std::vector<BatchScore> takeScores();
    /// A forward pass in training mode, which only updates the buffers.
    void updateBuffers(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws);
    [[nodiscard]] Predictions predict(const Split& split) const { return predict(split, weights_); }
    [[nodiscard]] Predictions predict(const Split& split, const FlatVector& weights) const;

private:
    std::int64_t rowSize_;
    int outputs_;
    Scaling scaling_;
    std::string device_;
    Network network_;
    FlatVector weights_;
    FlatVector parameters_;
    FlatVector gradient_;
    std::unique_ptr<Feed> feed_;
    std::unique_ptr<Passes> passes_;
};

/// The weights that a run starts from: model.init, or a draw from the seed.
std::vector<float> startingWeights(const Experiment& experiment, const Layout& layout);

} // namespace paceline
