#include "base/vectorised.h"
#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/matrix_kernels.h"
#include "learning/models/direct/work.h"

#include <optional>

namespace paceline::direct {
namespace {

/// For each place of a window, the offsets in an image of the pixels under it.
class Coverage {
public:
    void fit(const Window& window, const Activations& input) {
        if (!starts_.empty()) { // A model's images all have one size.
            return;
        }
        const Activations output = window.outputFor(input, input.channels);
        starts_.push_back(0);
        for (std::int64_t place = 0; place < output.height * output.width; ++place) {
            for (std::int64_t tap = 0; tap < window.size[0] * window.size[1]; ++tap) {
                const std::int64_t y =
                    place / output.width * window.stride[0] - window.padding[0] + tap / window.size[1];
                const std::int64_t x =
                    place % output.width * window.stride[1] - window.padding[1] + tap % window.size[1];
                if (y >= 0 && y < input.height && x >= 0 && x < input.width) {
                    offsets_.push_back(static_cast<std::int32_t>((y * input.width + x) * input.channels));
                }
            }
            starts_.push_back(offsets_.size());
        }
    }

    [[nodiscard]] std::int64_t places() const { return std::ssize(starts_) - 1; }
    [[nodiscard]] std::span<const std::int32_t> at(std::int64_t place) const {
        return {offsets_.data() + starts_[place], offsets_.data() + starts_[place + 1]};
    }

private:
    std::vector<std::int32_t> offsets_;
    std::vector<std::size_t> starts_;
};

/// Of `Count` channels at one place. The first of equals wins, and so does a NaN, as in LibTorch.
template <int Count>
[[gnu::always_inline]] inline void takeHighest(const float* image, std::span<const std::int32_t> pixels, float* output,
                                               std::int32_t* winners) {
    using Floats [[gnu::vector_size(4 * Count)]] = float;
    using Offsets [[gnu::vector_size(4 * Count)]] = std::int32_t;
    Floats best;
    std::memcpy(&best, image + pixels[0], sizeof best);
    Offsets winner = Offsets{} + pixels[0];
    for (const std::int32_t pixel : pixels.subspan(1)) {
        Floats values;
        std::memcpy(&values, image + pixel, sizeof values);
        const Offsets wins = (values > best) | (values != values); // NOLINT(misc-redundant-expression)
        best = wins ? values : best;
        winner = wins ? Offsets{} + pixel : winner;
    }
    std::memcpy(output, &best, sizeof best);
    std::memcpy(winners, &winner, sizeof winner);
}

PACELINE_VECTORISED void poolHighest(const Coverage& coverage, std::int64_t channels, const float* image, float* output,
                                     std::int32_t* winners) {
    for (std::int64_t place = 0; place < coverage.places(); ++place, output += channels, winners += channels) {
        const std::span<const std::int32_t> pixels = coverage.at(place);
        std::int64_t c = 0;
        for (; c + 8 <= channels; c += 8) {
            takeHighest<8>(image + c, pixels, output + c, winners + c);
        }
        for (; c < channels; ++c) {
            takeHighest<1>(image + c, pixels, output + c, winners + c);
        }
    }
}

class Pooling final : public Layer {
public:
    /// No window means the whole image.
    Pooling(std::optional<Window> window, bool takesHighest) : window_(window), takesHighest_(takesHighest) {}

    Activations forward(const Activations& input, const Pass& /*pass*/) override {
        input_ = input;
        window_ = window_.value_or(Window{{input.height, input.width}, {1, 1}});
        coverage_.fit(*window_, input);
        output_ = window_->outputFor(input, input.channels);
        output_.values = values_.reserve(output_.size());
        output_.isData = input.isData;
        winners_.reserve(takesHighest_ ? output_.size() : 0);
        forEachRow([this](std::int64_t from, std::int64_t to) {
            if (takesHighest_) {
                poolHighest(coverage_, input_.channels, input_.values + from, output_.values + to,
                            winners_.data() + to);
            } else {
                average(input_.values + from, output_.values + to);
            }
        });
        return output_;
    }

    float* backward(float* slopes, const Pass& /*pass*/) override {
        float* const out = inputSlopes_.reserve(input_.size());
        forEachRow([&](std::int64_t from, std::int64_t to) {
            std::fill_n(out + from, input_.rowSize(), 0.0F);
            if (takesHighest_) {
                giveToWinners(slopes + to, winners_.data() + to, out + from);
            } else {
                spread(slopes + to, out + from);
            }
        });
        return out;
    }

private:
    /// Calls `work` with where each row starts, in the input and in the output.
    template <typename Work>
    void forEachRow(const Work& work) const {
        Parts(input_.rows, input_.rowSize()).forEach([&](std::int64_t, std::int64_t first, std::int64_t rows) {
            for (std::int64_t row = first; row < first + rows; ++row) {
                work(row * input_.rowSize(), row * output_.rowSize());
            }
        });
    }

    void giveToWinners(const float* slopes, const std::int32_t* winners, float* image) const {
        const std::int64_t channels = input_.channels;
        for (std::int64_t start = 0; start < output_.rowSize(); start += channels) {
#pragma GCC unroll 4
            for (std::int64_t c = 0; c < channels; ++c) {
                image[winners[start + c] + c] += slopes[start + c];
            }
        }
    }

    void average(const float* image, float* output) const {
        std::fill_n(output, output_.rowSize(), 0.0F);
        for (std::int64_t place = 0; place < coverage_.places(); ++place) {
            for (const std::int32_t pixel : coverage_.at(place)) {
                addTo(output + place * input_.channels, image + pixel, input_.channels);
            }
        }
        divideByWindow(output);
    }

    void spread(float* slopes, float* image) const {
        divideByWindow(slopes);
        for (std::int64_t place = 0; place < coverage_.places(); ++place) {
            for (const std::int32_t pixel : coverage_.at(place)) {
                addTo(image + pixel, slopes + place * input_.channels, input_.channels);
            }
        }
    }

    void divideByWindow(float* row) const {
        const float share = 1 / static_cast<float>(window_->size[0] * window_->size[1]);
        std::transform(row, row + output_.rowSize(), row, [share](float value) { return value * share; });
    }

    std::optional<Window> window_;
    bool takesHighest_;
    Coverage coverage_;
    Activations input_;
    Activations output_;
    Buffer<float> values_;
    Buffer<std::int32_t> winners_;
    Buffer<float> inputSlopes_;
};

} // namespace

SharedLayer maxPooling(const Window& window) {
    return std::make_shared<Pooling>(window, true);
}

SharedLayer averagePooling(const Window& window) {
    return std::make_shared<Pooling>(window, false);
}

SharedLayer globalAverage() {
    return std::make_shared<Pooling>(std::nullopt, false);
}

} // namespace paceline::direct
