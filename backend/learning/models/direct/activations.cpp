#include "base/vectorised.h"
#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/squashing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paceline::direct {
namespace {

/// A NaN stays, so that divergence shows.
PACELINE_VECTORISED void rectify(float* values, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        values[i] = values[i] < 0 ? 0 : values[i];
    }
}

PACELINE_FUSED void applyTanh(float* values, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        values[i] = tanhOf(values[i]);
    }
}

PACELINE_VECTORISED void backThroughTanh(float* slopes, const float* outputs, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        slopes[i] *= 1 - outputs[i] * outputs[i];
    }
}

PACELINE_FUSED void applySigmoid(float* values, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        values[i] = sigmoidOf(values[i]);
    }
}

PACELINE_VECTORISED void backThroughSigmoid(float* slopes, const float* outputs, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        slopes[i] *= outputs[i] * (1 - outputs[i]);
    }
}

class Elementwise final : public Layer {
public:
    using Forward = void (*)(float* values, std::int64_t count);
    using Backward = void (*)(float* slopes, const float* outputs, std::int64_t count);

    Elementwise(Forward apply, Backward goBack) : apply_(apply), goBack_(goBack) {}

    Activations forward(const Activations& input, const Pass& /*pass*/) override {
        apply_(input.values, input.size());
        return output_ = input;
    }

    float* backward(float* slopes, const Pass& /*pass*/) override {
        goBack_(slopes, output_.values, output_.size());
        return slopes;
    }

private:
    Forward apply_;
    Backward goBack_;
    Activations output_;
};

class LogSoftmax final : public Layer {
public:
    Activations forward(const Activations& input, const Pass& /*pass*/) override {
        for (float* row = input.values; row < input.values + input.size(); row += input.channels) {
            float* const end = row + input.channels;
            const float highest = *std::max_element(row, end);
            const float normaliser = std::log(std::accumulate(
                row, end, 0.0F, [highest](float sum, float value) { return sum + std::exp(value - highest); }));
            std::transform(row, end, row, [=](float value) { return value - highest - normaliser; });
        }
        return output_ = input;
    }

    float* backward(float* slopes, const Pass& /*pass*/) override {
        for (std::int64_t start = 0; start < output_.size(); start += output_.channels) {
            const float sum = std::accumulate(slopes + start, slopes + start + output_.channels, 0.0F);
            for (std::int64_t i = start; i < start + output_.channels; ++i) {
                slopes[i] -= sum * std::exp(output_.values[i]);
            }
        }
        return slopes;
    }

private:
    Activations output_;
};

} // namespace

PACELINE_VECTORISED void cutSlopes(float* slopes, const float* outputs, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        const float slope = slopes[i];
        slopes[i] = outputs[i] <= 0 ? 0 : slope;
    }
}

SharedLayer relu() {
    return std::make_shared<Elementwise>(rectify, cutSlopes);
}

SharedLayer hyperbolicTangent() {
    return std::make_shared<Elementwise>(applyTanh, backThroughTanh);
}

SharedLayer sigmoid() {
    return std::make_shared<Elementwise>(applySigmoid, backThroughSigmoid);
}

SharedLayer logSoftmax() {
    return std::make_shared<LogSoftmax>();
}

} // namespace paceline::direct
