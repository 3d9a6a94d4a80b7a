#pragma once

#include "learning/models/layout.h"

#include <array>
#include <memory>
#include <vector>

// Models on the CPU, without autograd. Each layer knows its own derivative, works in place where it can, and writes
// straight into the flat gradient.
namespace paceline::direct {

/// PyTorch's defaults.
constexpr double batchNormMomentum = 0.1;
constexpr double batchNormEpsilon = 1e-5;

/// A batch between two layers, channels-last.
struct Activations {
    float* values = nullptr;
    std::int64_t rows = 0;
    std::int64_t height = 1;
    std::int64_t width = 1;
    std::int64_t channels = 0;
    /// No weights have touched it yet, so nobody needs its gradient.
    bool isData = false;

    [[nodiscard]] std::int64_t rowSize() const { return height * width * channels; }
    [[nodiscard]] std::int64_t size() const { return rows * rowSize(); }
};

struct Pass {
    const Layout& layout;
    float* weights;
    bool training;
    float* gradient = nullptr;
    /// For dropout.
    std::uint64_t seed = 0;

    [[nodiscard]] float* weightsOf(std::size_t slot) const { return weights + layout.start(layout.slots()[slot]); }
    [[nodiscard]] float* gradientOf(std::size_t slot) const { return gradient + layout.slots()[slot].offset; }
};

class Layer {
public:
    virtual ~Layer() = default;

    /// The input must last until backward(), and the output does.
    virtual Activations forward(const Activations& input, const Pass& pass) = 0;
    /// Sets the gradients of its slots, and returns that of the last input, or null for data. Only a layer that ends
    /// in an activation, or has no weights, writes to `slopes`, the gradient of its output.
    virtual float* backward(float* slopes, const Pass& pass) = 0;
};

using SharedLayer = std::shared_ptr<Layer>;

/// A window that slides over an image. Each pair is down, then across.
struct Window {
    using Pair = std::array<std::int64_t, 2>;

    Pair size;
    Pair stride;
    Pair padding;

    /// With a pixel for each place of the window, and no values yet.
    [[nodiscard]] Activations outputFor(const Activations& input, std::int64_t channels) const {
        return {.rows = input.rows,
                .height = (input.height + 2 * padding[0] - size[0]) / stride[0] + 1,
                .width = (input.width + 2 * padding[1] - size[1]) / stride[1] + 1,
                .channels = channels};
    }
    bool operator==(const Window&) const = default;
};

/// Null if one of its parts is.
SharedLayer sequence(std::vector<SharedLayer> layers);
/// relu(body + shortcut), where the body ends in a layer with weights. It needs its output to go back.
SharedLayer residual(SharedLayer body, SharedLayer shortcut);
/// One layer in training and the other in evaluation, which may have to take a batch of one row too.
SharedLayer byMode(SharedLayer training, SharedLayer evaluation, bool trainsOnOneRow);
/// For a layer that overwrites its input, after one that still needs it.
SharedLayer duplicate();
/// Into PyTorch's order, which has the channels first.
SharedLayer flatten();
/// Turns the one logit of the second class into one for each.
SharedLayer bothLogits();

// These overwrite their input, and need their output to go back.
SharedLayer relu();
SharedLayer hyperbolicTangent();
SharedLayer sigmoid();
SharedLayer logSoftmax();

SharedLayer maxPooling(const Window& window);
/// Padding counts as zeros.
SharedLayer averagePooling(const Window& window);
SharedLayer globalAverage();
/// Drops what LibTorch would after being given the pass's seed. It goes on with the draws of the dropout layer before
/// it, if there is one.
SharedLayer dropout(double share, bool wholeChannels, const SharedLayer& before);

// `slot` is the first of the layer's slots, which lie in PyTorch's order.
/// By BLAS. Stored runs of the built-in MLP and LeNet repeat bit for bit only with its order of sums.
SharedLayer dense(std::size_t slot);
/// Up to twice as fast on a few rows.
SharedLayer smallBatchDense(std::size_t slot, bool hasBias);
SharedLayer convolution(const Layout& layout, std::size_t slot, const Window& window, bool hasBias);
/// LeNet's 5×5 convolution with 2×2 max pooling and ReLU. Null for other sizes than LeNet's, or without AVX2.
SharedLayer pooledConvolution(std::size_t slot, std::int64_t channels, std::int64_t filters);
/// It overwrites its input when going back.
SharedLayer batchNorm(std::size_t slot, bool thenRelu);
/// Keeps batch norm's num_batches_tracked.
SharedLayer batchCounter(std::size_t slot);
/// An embedding of characters, and `depth` layers of LSTM. It gives a row for each character.
SharedLayer embeddedLstm(std::size_t slot, std::int64_t depth);

} // namespace paceline::direct
