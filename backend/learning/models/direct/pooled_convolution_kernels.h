#pragma once

#include <cstdint>

namespace paceline {

/// The loops of a 5×5 convolution with 2×2 max pooling and ReLU. All arrays are channels-last.
struct PooledConvolution {
    struct Gradients {
        /// May be null.
        float* input;
        float* kernel;
        float* bias;
    };

    std::int64_t rows;
    std::int64_t height;
    std::int64_t width;
    std::int64_t channels;
    std::int64_t filters;

    /// True for LeNet's layers on a processor with AVX2 and FMA.
    static bool supports(std::int64_t channels, std::int64_t filters);

    [[nodiscard]] std::int64_t pooledHeight() const { return (height - 4) / 2; }
    [[nodiscard]] std::int64_t pooledWidth() const { return (width - 4) / 2; }

    /// For each output, `winners` gets the offset in its image of the patch that made it, or −1 if ReLU cut it off.
    void forward(const float* input, const float* kernel, const float* bias, float* output,
                 std::int32_t* winners) const;
    void backward(const float* input, const float* kernel, const std::int32_t* winners, const float* outputGradient,
                  const Gradients& gradients) const;
};

} // namespace paceline
