#include "base/vectorised.h"
#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/work.h"

#include <cmath>
#include <limits>

namespace paceline::direct {
namespace {

/// Whole lines of images. A few channels fill no vector, so the loops run along a line, and each channel's numbers
/// are repeated to that length.
struct Lines {
    std::int64_t count;
    std::int64_t length;
};

/// output = (x − centre) · scale + shift, but not below `floor`.
struct Affine {
    const float* centre;
    const float* scale;
    const float* shift;
    float floor;
};

PACELINE_VECTORISED void sumMoments(Lines lines, const float* __restrict x, const float* __restrict centre,
                                    float* __restrict sums, float* __restrict squares) {
    for (std::int64_t line = 0; line < lines.count; ++line, x += lines.length) {
        for (std::int64_t i = 0; i < lines.length; ++i) {
            const float distance = x[i] - centre[i];
            sums[i] += distance;
            squares[i] += distance * distance;
        }
    }
}

PACELINE_VECTORISED void normalise(Lines lines, const float* __restrict x, Affine map, float* __restrict out) {
    for (std::int64_t line = 0; line < lines.count; ++line, x += lines.length, out += lines.length) {
        for (std::int64_t i = 0; i < lines.length; ++i) {
            const float value = (x[i] - map.centre[i]) * map.scale[i] + map.shift[i];
            out[i] = value < map.floor ? map.floor : value;
        }
    }
}

/// Whether ReLU let a slope through is computed again, which is cheaper than reading the output.
PACELINE_VECTORISED void sumSlopes(Lines lines, const float* __restrict x, const float* __restrict slopes, Affine map,
                                   float* __restrict sums, float* __restrict products) {
    for (std::int64_t line = 0; line < lines.count; ++line, x += lines.length, slopes += lines.length) {
        for (std::int64_t i = 0; i < lines.length; ++i) {
            const float distance = x[i] - map.centre[i];
            const float given = slopes[i];
            const float slope = distance * map.scale[i] + map.shift[i] <= map.floor ? 0 : given;
            sums[i] += slope;
            products[i] += slope * distance;
        }
    }
}

/// x = (slope − mean − (x − centre) · tilt) · scale
PACELINE_VECTORISED void replaceBySlopes(Lines lines, float* __restrict x, const float* __restrict slopes, Affine map,
                                         const float* __restrict mean, const float* __restrict tilt) {
    for (std::int64_t line = 0; line < lines.count; ++line, x += lines.length, slopes += lines.length) {
        for (std::int64_t i = 0; i < lines.length; ++i) {
            const float distance = x[i] - map.centre[i];
            const float given = slopes[i];
            const float slope = distance * map.scale[i] + map.shift[i] <= map.floor ? 0 : given;
            x[i] = (slope - mean[i] - distance * tilt[i]) * map.scale[i];
        }
    }
}

class BatchNorm final : public Layer {
public:
    BatchNorm(std::size_t slot, bool thenRelu)
        : slot_(slot), floor_(thenRelu ? 0 : -std::numeric_limits<float>::infinity()) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        input_ = input;
        usesBatch_ = pass.training && count() > 1;
        const std::vector<float> variance = usesBatch_ ? measure(pass) : recall(pass);
        scale_.resize(channels());
        precision_.resize(channels());
        for (std::int64_t c = 0; c < channels(); ++c) {
            precision_[c] = 1 / std::sqrt(variance[c] + static_cast<float>(batchNormEpsilon));
            scale_[c] = pass.weightsOf(slot_)[c] * precision_[c];
        }
        shift_.assign(pass.weightsOf(slot_ + 1), pass.weightsOf(slot_ + 1) + channels());
        repeatAlongLine({&centre_, &scale_, &shift_});

        Activations output = input;
        output.values = output_.reserve(input.size());
        output.isData = false;
        forLines([&](std::int64_t, std::int64_t start, Lines lines) {
            normalise(lines, input.values + start, affine(), output.values + start);
        });
        return output;
    }

    float* backward(float* slopes, const Pass& pass) override {
        const auto [sums, products] = totals([&](std::int64_t start, Lines lines, float* first, float* second) {
            sumSlopes(lines, input_.values + start, slopes + start, affine(), first, second);
        });
        std::vector<float> mean(channels());
        std::vector<float> tilt(channels());
        for (std::int64_t c = 0; c < channels(); ++c) {
            pass.gradientOf(slot_)[c] = static_cast<float>(products[c] * precision_[c]);
            pass.gradientOf(slot_ + 1)[c] = static_cast<float>(sums[c]);
            if (usesBatch_) {
                mean[c] = static_cast<float>(sums[c] / count());
                tilt[c] = static_cast<float>(products[c] / count() * precision_[c] * precision_[c]);
            }
        }
        if (input_.isData) {
            return nullptr;
        }
        repeatAlongLine({&mean, &tilt});
        forLines([&](std::int64_t, std::int64_t start, Lines lines) {
            replaceBySlopes(lines, input_.values + start, slopes + start, affine(), mean.data(), tilt.data());
        });
        return input_.values;
    }

private:
    [[nodiscard]] std::int64_t channels() const { return input_.channels; }
    [[nodiscard]] std::int64_t lineLength() const { return input_.width * channels(); }
    [[nodiscard]] double count() const { return static_cast<double>(input_.rows * input_.height * input_.width); }
    [[nodiscard]] Parts parts() const { return {input_.rows * input_.height, lineLength()}; }
    [[nodiscard]] Affine affine() const { return {centre_.data(), scale_.data(), shift_.data(), floor_}; }

    void repeatAlongLine(std::initializer_list<std::vector<float>*> arrays) const {
        for (std::vector<float>* values : arrays) {
            values->resize(lineLength());
            for (std::int64_t start = channels(); start < lineLength(); start += channels()) {
                std::copy_n(values->begin(), channels(), values->begin() + start);
            }
        }
    }

    template <typename Work>
    void forLines(const Work& work) const {
        parts().forEach([&](std::int64_t part, std::int64_t first, std::int64_t lines) {
            work(part, first * lineLength(), Lines{lines, lineLength()});
        });
    }

    /// Two sums for each channel, which `accumulate` takes along lines.
    template <typename Accumulate>
    std::pair<std::vector<double>, std::vector<double>> totals(const Accumulate& accumulate) {
        const std::int64_t half = parts().count() * lineLength();
        partialSums_.assign(2 * half, 0);
        forLines([&](std::int64_t part, std::int64_t start, Lines lines) {
            accumulate(start, lines, &partialSums_[part * lineLength()], &partialSums_[half + part * lineLength()]);
        });
        std::vector<double> first(channels());
        std::vector<double> second(channels());
        for (std::int64_t start = 0; start < half; start += channels()) {
            for (std::int64_t c = 0; c < channels(); ++c) {
                first[c] += partialSums_[start + c];
                second[c] += partialSums_[half + start + c];
            }
        }
        return {std::move(first), std::move(second)};
    }

    /// Centres on the batch's mean, returns its variance, and updates the running statistics.
    std::vector<float> measure(const Pass& pass) {
        // Distances from a real value keep the variance exact where the mean is large.
        centre_.assign(input_.values, input_.values + channels());
        repeatAlongLine({&centre_});
        const auto [sums, squares] = totals([this](std::int64_t start, Lines lines, float* first, float* second) {
            sumMoments(lines, input_.values + start, centre_.data(), first, second);
        });
        float* const runningMean = pass.weightsOf(slot_ + 2);
        float* const runningVariance = pass.weightsOf(slot_ + 3);
        std::vector<float> variance(channels());
        for (std::int64_t c = 0; c < channels(); ++c) {
            const double distance = sums[c] / count();
            centre_[c] += static_cast<float>(distance);
            variance[c] = static_cast<float>(std::max(squares[c] / count() - distance * distance, 0.0));
            const double unbiased = variance[c] * count() / (count() - 1);
            runningMean[c] += static_cast<float>(batchNormMomentum * (centre_[c] - runningMean[c]));
            runningVariance[c] += static_cast<float>(batchNormMomentum * (unbiased - runningVariance[c]));
        }
        return variance;
    }

    /// Centres on the running mean, and returns the running variance.
    std::vector<float> recall(const Pass& pass) {
        centre_.assign(pass.weightsOf(slot_ + 2), pass.weightsOf(slot_ + 2) + channels());
        return {pass.weightsOf(slot_ + 3), pass.weightsOf(slot_ + 3) + channels()};
    }

    std::size_t slot_;
    float floor_;
    Activations input_;
    bool usesBatch_ = false;
    std::vector<float> centre_;
    std::vector<float> scale_;
    std::vector<float> shift_;
    /// 1 / deviation, by channel.
    std::vector<float> precision_;
    std::vector<float> partialSums_;
    Buffer<float> output_;
};

class BatchCounter final : public Layer {
public:
    explicit BatchCounter(std::size_t slot) : slot_(slot) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        float& count = *pass.weightsOf(slot_);
        count = std::nearbyint(count) + 1; // A mean over clients need not be whole.
        return input;
    }

    float* backward(float* slopes, const Pass& /*pass*/) override { return slopes; }

private:
    std::size_t slot_;
};

} // namespace

SharedLayer batchCounter(std::size_t slot) {
    return std::make_shared<BatchCounter>(slot);
}

SharedLayer batchNorm(std::size_t slot, bool thenRelu) {
    return std::make_shared<BatchNorm>(slot, thenRelu);
}

} // namespace paceline::direct
