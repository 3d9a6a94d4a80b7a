#pragma once

#include "data/prepare/augmentation.h"
#include "data/prepare/scaling.h"
#include "learning/models/flat_vector.h"
#include "learning/models/network.h"
#include "learning/models/predictions.h"

namespace paceline {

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

    /// Sets gradient() for the mean loss on `rows`, and returns that loss.
    double computeGradient(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws);
    /// A forward pass in training mode, which only updates the buffers.
    void updateBuffers(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws);
    /// What the model predicted for the rows of the last gradient.
    [[nodiscard]] const Predictions& lastBatch() const { return lastBatch_; }
    [[nodiscard]] Predictions predict(const Split& split) const { return predict(split, weights_); }
    [[nodiscard]] Predictions predict(const Split& split, const FlatVector& weights) const;

private:
    [[nodiscard]] std::vector<at::Tensor> tensorsIn(const FlatVector& flat) const;
    [[nodiscard]] at::Tensor inputs(const Table& table, std::span<const RowIndex> rows,
                                    Random* augmentationDraws) const;
    [[nodiscard]] at::Tensor logitsOf(const at::Tensor& batch, const FlatVector& weights, bool training,
                                      std::uint64_t seed = 0) const;

    std::int64_t rowSize_;
    Predictions lastBatch_;
    Scaling scaling_;
    Augmentation augmentation_;
    Network network_;
    std::string device_;
    FlatVector weights_;
    FlatVector parameters_;
    FlatVector gradient_;
    /// Views of weights_, one a slot; those of them that are parameters; and the matching views of gradient_.
    std::vector<at::Tensor> tensors_;
    std::vector<at::Tensor> leaves_;
    std::vector<at::Tensor> gradients_;
};

/// The weights that a run starts from: model.init, or a draw from the seed.
std::vector<float> startingWeights(const Experiment& experiment, const Layout& layout);

} // namespace paceline
