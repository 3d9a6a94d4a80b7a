// The layers without weights.
#include "base/vectorised.h"
#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/work.h"

#include <ranges>

namespace paceline::direct {
namespace {

/// A NaN stays, so that divergence shows.
PACELINE_VECTORISED void rectify(float* values, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        values[i] = values[i] < 0 ? 0 : values[i];
    }
}

PACELINE_VECTORISED void addAndRectify(float* values, const float* others, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        const float sum = values[i] + others[i];
        values[i] = sum < 0 ? 0 : sum;
    }
}

PACELINE_VECTORISED void addTo(float* values, const float* others, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        values[i] += others[i];
    }
}

PACELINE_VECTORISED void cutSlopes(float* slopes, const float* outputs, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        const float slope = slopes[i];
        slopes[i] = outputs[i] <= 0 ? 0 : slope;
    }
}

void inParts(void (*loop)(float*, const float*, std::int64_t), float* values, const float* others, std::int64_t size) {
    Parts(size, 1).forEach(
        [=](std::int64_t, std::int64_t first, std::int64_t count) { loop(values + first, others + first, count); });
}

class Sequence final : public Layer {
public:
    explicit Sequence(std::vector<SharedLayer> layers) : layers_(std::move(layers)) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        Activations x = input;
        for (const SharedLayer& layer : layers_) {
            x = layer->forward(x, pass);
        }
        return x;
    }

    float* backward(float* slopes, const Pass& pass) override {
        for (const SharedLayer& layer : layers_ | std::views::reverse) {
            slopes = slopes == nullptr ? nullptr : layer->backward(slopes, pass);
        }
        return slopes;
    }

private:
    std::vector<SharedLayer> layers_;
};

class Residual final : public Layer {
public:
    Residual(SharedLayer body, SharedLayer shortcut) : body_(std::move(body)), shortcut_(std::move(shortcut)) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        inputSize_ = input.size();
        output_ = body_->forward(input, pass);
        inParts(addAndRectify, output_.values, shortcut_->forward(input, pass).values, output_.size());
        return output_;
    }

    float* backward(float* slopes, const Pass& pass) override {
        inParts(cutSlopes, slopes, output_.values, output_.size());
        float* const sum = body_->backward(slopes, pass);
        inParts(addTo, sum, shortcut_->backward(slopes, pass), inputSize_);
        return sum;
    }

private:
    SharedLayer body_;
    SharedLayer shortcut_;
    std::int64_t inputSize_ = 0;
    Activations output_;
};

class Relu final : public Layer {
public:
    Activations forward(const Activations& input, const Pass& /*pass*/) override {
        rectify(input.values, input.size());
        return output_ = input;
    }

    float* backward(float* slopes, const Pass& /*pass*/) override {
        cutSlopes(slopes, output_.values, output_.size());
        return slopes;
    }

private:
    Activations output_;
};

class Flatten final : public Layer {
public:
    Activations forward(const Activations& input, const Pass& /*pass*/) override {
        input_ = input;
        float* const values = transposed(input.values, input.height * input.width, input.channels, output_);
        return {.values = values, .rows = input.rows, .channels = input.rowSize(), .isData = input.isData};
    }

    float* backward(float* slopes, const Pass& /*pass*/) override {
        return transposed(slopes, input_.channels, input_.height * input_.width, inputSlopes_);
    }

private:
    float* transposed(float* values, std::int64_t lines, std::int64_t columns, Buffer<float>& buffer) const {
        if (lines == 1 || columns == 1) {
            return values;
        }
        float* out = buffer.reserve(input_.size());
        for (const float* row = values; row < values + input_.size(); row += lines * columns) {
            for (std::int64_t column = 0; column < columns; ++column) {
                for (std::int64_t line = 0; line < lines; ++line) {
                    *out++ = row[line * columns + column];
                }
            }
        }
        return buffer.data();
    }

    Activations input_;
    Buffer<float> output_;
    Buffer<float> inputSlopes_;
};

class GlobalAverage final : public Layer {
public:
    Activations forward(const Activations& input, const Pass& /*pass*/) override {
        input_ = input;
        const std::int64_t channels = input.channels;
        float* const means = output_.reserve(input.rows * channels);
        std::fill_n(means, input.rows * channels, 0.0F);
        for (std::int64_t place = 0; place < input.rows * places(); ++place) {
            addTo(means + place / places() * channels, input.values + place * channels, channels);
        }
        divideByPlaces(means, means, input.rows * channels);
        return {.values = means, .rows = input.rows, .channels = channels};
    }

    float* backward(float* slopes, const Pass& /*pass*/) override {
        const std::int64_t channels = input_.channels;
        float* const out = inputSlopes_.reserve(input_.size());
        for (std::int64_t place = 0; place < input_.rows * places(); ++place) {
            divideByPlaces(slopes + place / places() * channels, out + place * channels, channels);
        }
        return out;
    }

private:
    [[nodiscard]] std::int64_t places() const { return input_.height * input_.width; }

    void divideByPlaces(const float* values, float* out, std::int64_t count) const {
        const float share = 1 / static_cast<float>(places());
        std::transform(values, values + count, out, [share](float value) { return value * share; });
    }

    Activations input_;
    Buffer<float> output_;
    Buffer<float> inputSlopes_;
};

} // namespace

SharedLayer sequence(std::vector<SharedLayer> layers) {
    return std::ranges::count(layers, nullptr) > 0 ? nullptr : std::make_shared<Sequence>(std::move(layers));
}

SharedLayer residual(SharedLayer body, SharedLayer shortcut) {
    return body && shortcut ? std::make_shared<Residual>(std::move(body), std::move(shortcut)) : nullptr;
}

SharedLayer relu() {
    return std::make_shared<Relu>();
}

SharedLayer flatten() {
    return std::make_shared<Flatten>();
}

SharedLayer globalAverage() {
    return std::make_shared<GlobalAverage>();
}

} // namespace paceline::direct
