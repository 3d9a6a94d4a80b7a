// The layers that join others, or only move numbers.
#include "base/vectorised.h"
#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/matrix_kernels.h"
#include "learning/models/direct/squashing.h"
#include "learning/models/direct/work.h"

#include <ranges>

namespace paceline::direct {
namespace {

PACELINE_VECTORISED void addAndRectify(float* values, const float* others, std::int64_t count) {
    for (std::int64_t i = 0; i < count; ++i) {
        const float sum = values[i] + others[i];
        values[i] = sum < 0 ? 0 : sum;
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
        const float* const others = shortcut_->backward(slopes, pass);
        if (sum != nullptr) {
            inParts(addTo, sum, others, inputSize_);
        }
        return sum;
    }

private:
    SharedLayer body_;
    SharedLayer shortcut_;
    std::int64_t inputSize_ = 0;
    Activations output_;
};

class ByMode final : public Layer {
public:
    ByMode(SharedLayer training, SharedLayer evaluation, bool trainsOnOneRow)
        : training_(std::move(training)), evaluation_(std::move(evaluation)), trainsOnOneRow_(trainsOnOneRow) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        Pass inner = pass;
        inner.training = trains_ = pass.training && (input.rows > 1 || trainsOnOneRow_);
        return (trains_ ? training_ : evaluation_)->forward(input, inner);
    }

    float* backward(float* slopes, const Pass& pass) override {
        return (trains_ ? training_ : evaluation_)->backward(slopes, pass);
    }

private:
    SharedLayer training_;
    SharedLayer evaluation_;
    bool trainsOnOneRow_;
    bool trains_ = false;
};

class Duplicate final : public Layer {
public:
    Activations forward(const Activations& input, const Pass& /*pass*/) override {
        Activations output = input;
        output.values = output_.reserve(input.size());
        std::copy_n(input.values, input.size(), output.values);
        return output;
    }

    float* backward(float* slopes, const Pass& /*pass*/) override { return slopes; }

private:
    Buffer<float> output_;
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
        transposeEach(values, input_.rows, lines, columns, buffer.reserve(input_.size()));
        return buffer.data();
    }

    Activations input_;
    Buffer<float> output_;
    Buffer<float> inputSlopes_;
};

class BothLogits final : public Layer {
public:
    Activations forward(const Activations& input, const Pass& /*pass*/) override {
        rows_ = input.rows;
        float* const values = output_.reserve(2 * rows_);
        for (std::int64_t row = 0; row < rows_; ++row) {
            values[2 * row] = 0;
            values[2 * row + 1] = input.values[row];
        }
        return {.values = values, .rows = rows_, .channels = 2};
    }

    float* backward(float* slopes, const Pass& /*pass*/) override {
        for (std::int64_t row = 0; row < rows_; ++row) {
            slopes[row] = slopes[2 * row + 1];
        }
        return slopes;
    }

private:
    std::int64_t rows_ = 0;
    Buffer<float> output_;
};

} // namespace

SharedLayer sequence(std::vector<SharedLayer> layers) {
    return std::ranges::count(layers, nullptr) > 0 ? nullptr : std::make_shared<Sequence>(std::move(layers));
}

SharedLayer residual(SharedLayer body, SharedLayer shortcut) {
    return body && shortcut ? std::make_shared<Residual>(std::move(body), std::move(shortcut)) : nullptr;
}

SharedLayer byMode(SharedLayer training, SharedLayer evaluation, bool trainsOnOneRow) {
    return training && evaluation ? std::make_shared<ByMode>(std::move(training), std::move(evaluation), trainsOnOneRow)
                                  : nullptr;
}

SharedLayer duplicate() {
    return std::make_shared<Duplicate>();
}

SharedLayer flatten() {
    return std::make_shared<Flatten>();
}

SharedLayer bothLogits() {
    return std::make_shared<BothLogits>();
}

} // namespace paceline::direct
