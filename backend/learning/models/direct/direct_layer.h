#pragma once

#include "learning/models/layout.h"

#include <memory>
#include <vector>

// The built-in image and table models on the CPU, without autograd. Each layer knows its own derivative, works in
// place where it can, and writes straight into the flat gradient.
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

    [[nodiscard]] float* weightsOf(std::size_t slot) const { return weights + layout.start(layout.slots()[slot]); }
    [[nodiscard]] float* gradientOf(std::size_t slot) const { return gradient + layout.slots()[slot].offset; }
};

class Layer {
public:
    virtual ~Layer() = default;

    /// The input must last until backward(), and the output does.
    virtual Activations forward(const Activations& input, const Pass& pass) = 0;
    /// Sets the gradients of its slots, and returns that of the last input, or null for data. Only a layer that ends
    /// in ReLU writes to `slopes`, the gradient of its output.
    virtual float* backward(float* slopes, const Pass& pass) = 0;
};

/// Null where this processor has no such layer.
using SharedLayer = std::shared_ptr<Layer>;

/// Null if one of its parts is.
SharedLayer sequence(std::vector<SharedLayer> layers);
/// relu(body + shortcut), where the body ends in a batch norm.
SharedLayer residual(SharedLayer body, SharedLayer shortcut);
SharedLayer relu();
/// Into PyTorch's order, which has the channels first.
SharedLayer flatten();
SharedLayer globalAverage();

// `slot` is the first of the layer's slots, which lie in PyTorch's order.
SharedLayer dense(std::size_t slot);
/// Square, without a bias, and padded by half its size.
SharedLayer convolution(std::size_t slot, std::int64_t stride);
/// LeNet's 5×5 convolution with 2×2 max pooling and ReLU.
SharedLayer pooledConvolution(std::size_t slot, std::int64_t channels, std::int64_t filters);
/// It takes over the output of the dense layer or convolution before it, which has no more use for it.
SharedLayer batchNorm(std::size_t slot, bool thenRelu);

} // namespace paceline::direct
