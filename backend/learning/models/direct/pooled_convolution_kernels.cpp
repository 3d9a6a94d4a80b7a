#include "learning/models/direct/pooled_convolution_kernels.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#ifdef __x86_64__
#define PACELINE_AVX2_FMA __attribute__((target("avx2,fma")))
#else
#define PACELINE_AVX2_FMA
#endif

namespace paceline {
namespace {

constexpr int side = 5;
constexpr int lanes = 8;
using Floats = float __attribute__((vector_size(4 * lanes)));
using Offsets = std::int32_t __attribute__((vector_size(4 * lanes)));
using LooseFloats = float __attribute__((vector_size(4 * lanes), aligned(4), may_alias));

constexpr int vectorsFor(int floats) {
    return (floats + lanes - 1) / lanes;
}

/// Forward, a vector holds eight filters. Eight sums at a time keep the multipliers busy: the four places of a
/// pooling window, for two vectors of filters or for two windows.
template <int Channels, int Filters>
class ForwardPass {
public:
    ForwardPass(const PooledConvolution& layer, const float* kernel, const float* bias)
        : stride_(static_cast<int>(layer.width) * Channels) {
        for (int filter = 0; filter < Filters; ++filter) {
            bias_[filter] = bias[filter];
            for (int tap = 0; tap < taps; ++tap) {
                kernel_[tap * vectors * lanes + filter] = kernel[filter * taps + tap];
            }
        }
        for (int y = 0; y < layer.pooledHeight(); ++y) {
            for (int x = 0; x < layer.pooledWidth(); ++x) {
                corners_.push_back(2 * (y * stride_ + x * Channels));
            }
        }
    }

    PACELINE_AVX2_FMA void image(const float* input, float* output, std::int32_t* winners) const {
        const auto count = static_cast<int>(corners_.size());
        for (int first = 0; first < count; first += windows) {
            std::array<int, windows> window{};
            for (int w = 0; w < windows; ++w) {
                window[w] = std::min(first + w, count - 1); // An odd one out is computed twice.
            }
            Floats sums[windows][vectors][4];
            convolve(input, window, sums);
#pragma GCC unroll 2
            for (int w = 0; w < windows; ++w) {
                pool(sums[w], corners_[window[w]], output + window[w] * Filters, winners + window[w] * Filters);
            }
        }
    }

private:
    static constexpr int taps = side * side * Channels;
    static constexpr int vectors = vectorsFor(Filters);
    static constexpr int windows = 2 / vectors;

    [[nodiscard]] int placeOffset(int place) const { return place / 2 * stride_ + place % 2 * Channels; }

    [[gnu::always_inline]] PACELINE_AVX2_FMA void convolve(const float* input, const std::array<int, windows>& window,
                                                           Floats (&sums)[windows][vectors][4]) const {
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) {
            sums[i / 4 / vectors][i / 4 % vectors][i % 4] =
                reinterpret_cast<const LooseFloats*>(bias_.data())[i / 4 % vectors];
        }
        const auto* weights = reinterpret_cast<const LooseFloats*>(kernel_.data());
        for (int y = 0; y < side; ++y) {
#pragma GCC unroll 5
            for (int x = 0; x < side * Channels; ++x, weights += vectors) {
#pragma GCC unroll 8
                for (int i = 0; i < 8; ++i) {
                    const int w = i / 4 / vectors;
                    const int v = i / 4 % vectors;
                    sums[w][v][i % 4] +=
                        weights[v] * (input + corners_[window[w]] + y * stride_ + placeOffset(i % 4))[x];
                }
            }
        }
    }

    [[gnu::always_inline]] PACELINE_AVX2_FMA void pool(const Floats (&sums)[vectors][4], int corner, float* output,
                                                       std::int32_t* winners) const {
#pragma GCC unroll 2
        for (int v = 0; v < vectors; ++v) {
            Floats best = {};
            Offsets winner = Offsets{} - 1;
#pragma GCC unroll 4
            for (int place = 0; place < 4; ++place) {
                // A NaN wins, as in LibTorch, so that divergence shows.
                const Floats sum = sums[v][place];
                const Offsets wins = (sum > best) | (sum != sum); // NOLINT(misc-redundant-expression)
                best = wins ? sum : best;
                winner = wins ? Offsets{} + (corner + placeOffset(place)) : winner;
            }
            constexpr std::size_t bytes = sizeof(float) * std::min(Filters, lanes);
            std::memcpy(output + v * lanes, &best, bytes);
            std::memcpy(winners + v * lanes, &winner, bytes);
        }
    }

    int stride_;
    alignas(Floats) std::array<float, taps * vectors * lanes> kernel_{};
    alignas(Floats) std::array<float, vectors * lanes> bias_{};
    /// The offset in an image of each pooling window's first patch.
    std::vector<int> corners_;
};

/// Backward, a vector holds part of a patch's line. Lines are padded to whole vectors: the kernel's with zeros, so
/// that adding one to an image changes nothing beyond it, and the gradient's with sums that are thrown away.
template <int Channels, int Filters>
class BackwardPass {
public:
    BackwardPass(const PooledConvolution& layer, const float* kernel)
        : stride_(layer.width * Channels), imageSize_(layer.height * stride_),
          windowCount_(layer.pooledHeight() * layer.pooledWidth()), image_(imageSize_ + lanes),
          imageGradient_(imageSize_ + lanes), offsets_(windowCount_), slopes_(windowCount_) {
        for (int line = 0; line < Filters * side; ++line) {
            std::copy_n(kernel + line * lineLength, lineLength, &kernel_[line * vectors * lanes]);
        }
    }

    PACELINE_AVX2_FMA void image(const float* input, const std::int32_t* winners, const float* outputGradient,
                                 float* inputGradient) {
        std::copy_n(input, imageSize_, image_.begin());
        for (int filter = 0; filter < Filters; ++filter) {
            // Listed without a branch, which could not be predicted.
            int count = 0;
            for (std::int64_t i = filter; i < windowCount_ * Filters; i += Filters) {
                offsets_[count] = winners[i];
                slopes_[count] = outputGradient[i];
                count += winners[i] >= 0 ? 1 : 0;
            }
            addToKernel(filter, count);
            if (inputGradient != nullptr) {
                addToImage(filter, count);
            }
        }
        if (inputGradient != nullptr) {
            std::copy_n(imageGradient_.begin(), imageSize_, inputGradient);
            std::ranges::fill(imageGradient_, 0);
        }
    }

    void finish(const PooledConvolution::Gradients& gradients) const {
        for (int line = 0; line < Filters * side; ++line) {
            std::copy_n(&kernelGradient_[line * vectors * lanes], lineLength, gradients.kernel + line * lineLength);
        }
        std::ranges::copy(biasGradient_, gradients.bias);
    }

private:
    static constexpr int lineLength = side * Channels;
    static constexpr int vectors = vectorsFor(lineLength);

    [[gnu::always_inline]] PACELINE_AVX2_FMA void addToKernel(int filter, int count) {
        for (int v = 0; v < vectors; ++v) {
            Floats sums[side] = {};
            float bias = 0;
            for (int i = 0; i < count; ++i) {
                bias += slopes_[i];
#pragma GCC unroll 5
                for (int y = 0; y < side; ++y) {
                    sums[y] += slopes_[i] * reinterpret_cast<const LooseFloats*>(&image_[offsets_[i] + y * stride_])[v];
                }
            }
            biasGradient_[filter] += v == 0 ? bias : 0;
#pragma GCC unroll 5
            for (int y = 0; y < side; ++y) {
                reinterpret_cast<LooseFloats*>(kernelGradient_.data())[(filter * side + y) * vectors + v] += sums[y];
            }
        }
    }

    [[gnu::always_inline]] PACELINE_AVX2_FMA void addToImage(int filter, int count) {
        const auto* lines = reinterpret_cast<const LooseFloats*>(kernel_.data()) + filter * side * vectors;
        float* const image = imageGradient_.data();
        const std::int64_t stride = stride_;
        for (int i = 0; i < count; ++i) {
            const float slope = slopes_[i];
            float* const patch = image + offsets_[i];
#pragma GCC unroll 20
            for (int j = 0; j < side * vectors; ++j) {
                reinterpret_cast<LooseFloats*>(patch + j / vectors * stride)[j % vectors] += slope * lines[j];
            }
        }
    }

    std::int64_t stride_;
    std::int64_t imageSize_;
    std::int64_t windowCount_;
    alignas(Floats) std::array<float, Filters * side * vectors * lanes> kernel_{};
    alignas(Floats) std::array<float, Filters * side * vectors * lanes> kernelGradient_{};
    std::array<float, Filters> biasGradient_{};
    std::vector<float> image_;
    std::vector<float> imageGradient_;
    std::vector<std::int32_t> offsets_;
    std::vector<float> slopes_;
};

/// Calls `run<Channels, Filters>()` for one of the layers that supports() names.
template <typename Run>
void withSizes(const PooledConvolution& layer, Run run) {
    if (layer.filters == 16) {
        run.template operator()<6, 16>();
    } else if (layer.channels == 3) {
        run.template operator()<3, 6>();
    } else {
        run.template operator()<1, 6>();
    }
}

} // namespace

bool PooledConvolution::supports(std::int64_t channels, std::int64_t filters) {
#ifdef __x86_64__
    const bool isLenet = (filters == 6 && (channels == 1 || channels == 3)) || (filters == 16 && channels == 6);
    return isLenet && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
    return false;
#endif
}

void PooledConvolution::forward(const float* input, const float* kernel, const float* bias, float* output,
                                std::int32_t* winners) const {
    const std::int64_t outputs = pooledHeight() * pooledWidth() * filters;
    withSizes(*this, [&]<int Channels, int Filters>() {
        const ForwardPass<Channels, Filters> pass(*this, kernel, bias);
        for (std::int64_t row = 0; row < rows; ++row) {
            pass.image(input + row * height * width * channels, output + row * outputs, winners + row * outputs);
        }
    });
}

void PooledConvolution::backward(const float* input, const float* kernel, const std::int32_t* winners,
                                 const float* outputGradient, const Gradients& gradients) const {
    const std::int64_t inputs = height * width * channels;
    const std::int64_t outputs = pooledHeight() * pooledWidth() * filters;
    withSizes(*this, [&]<int Channels, int Filters>() {
        BackwardPass<Channels, Filters> pass(*this, kernel);
        for (std::int64_t row = 0; row < rows; ++row) {
            pass.image(input + row * inputs, winners + row * outputs, outputGradient + row * outputs,
                       gradients.input == nullptr ? nullptr : gradients.input + row * inputs);
        }
        pass.finish(gradients);
    });
}

} // namespace paceline
