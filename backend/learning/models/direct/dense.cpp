#include "base/vectorised.h"
#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/matrix_kernels.h"
#include "learning/models/direct/work.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/mm.h>

namespace paceline::direct {
namespace {

at::Tensor matrixAt(float* values, std::int64_t rows, std::int64_t columns) {
    return at::from_blob(values, {rows, columns}, at::kFloat);
}

PACELINE_VECTORISED void multiplyByRow(const float* weights, std::int64_t units, const float* row, std::int64_t length,
                                       float* out) {
    for (std::int64_t unit = 0; unit < units; ++unit) {
        out[unit] = denseDot<float>(weights + unit * length, row, length);
    }
}

class Dense final : public Layer {
public:
    Dense(std::size_t slot, bool hasBias, std::int64_t mostRowsWithoutBlas)
        : slot_(slot), hasBias_(hasBias), mostRowsWithoutBlas_(mostRowsWithoutBlas) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        input_ = input;
        units_ = pass.layout.slots()[slot_].shape[0];
        float* const values = output_.reserve(input.rows * units_);
        if (usesBlas()) {
            std::fill_n(values, input.rows * units_, 0.0F);
            addBias(pass);
            matrixAt(values, input.rows, units_)
                .addmm_(likeInput(input.values), likeWeights(pass.weightsOf(slot_)).t());
        } else {
            multiply(pass.weightsOf(slot_), values);
            addBias(pass);
        }
        return {.values = values, .rows = input.rows, .channels = units_};
    }

    float* backward(float* slopes, const Pass& pass) override {
        const std::int64_t rows = input_.rows;
        const std::int64_t width = input_.channels;
        if (hasBias_) {
            std::fill_n(pass.gradientOf(slot_ + 1), units_, 0.0F);
            addRows(slopes, rows, units_, pass.gradientOf(slot_ + 1));
        }
        float* const gradient = pass.gradientOf(slot_);
        float* const out = input_.isData ? nullptr : inputSlopes_.reserve(input_.size());
        if (!usesBlas()) {
            Product{units_, rows, width, slopes, {1}, {units_}, input_.values, width, gradient, {width}}
                .computeOnThreads();
            if (out != nullptr) {
                Product{rows, units_, width, slopes, {units_}, {1}, pass.weightsOf(slot_), width, out, {width}}
                    .computeOnThreads();
            }
            return out;
        }
        const at::Tensor outputSlopes = matrixAt(slopes, rows, units_);
        at::Tensor weightSlopes = likeWeights(gradient);
        at::mm_out(weightSlopes, outputSlopes.t(), likeInput(input_.values));
        if (out != nullptr) {
            at::Tensor inputSlopes = likeInput(out);
            at::mm_out(inputSlopes, outputSlopes, likeWeights(pass.weightsOf(slot_)));
        }
        return out;
    }

private:
    [[nodiscard]] bool usesBlas() const { return input_.rows > mostRowsWithoutBlas_; }

    void addBias(const Pass& pass) const {
        for (std::int64_t row = 0; hasBias_ && row < input_.rows; ++row) {
            addTo(output_.data() + row * units_, pass.weightsOf(slot_ + 1), units_);
        }
    }

    void multiply(const float* weights, float* out) {
        const std::int64_t rows = input_.rows;
        const std::int64_t width = input_.channels;
        if (rows < 4) {
            for (std::int64_t row = 0; row < rows; ++row) {
                multiplyByRow(weights, units_, input_.values + row * width, width, out + row * units_);
            }
        } else {
            // The batch is turned, being smaller than the weights. Rows of zeros fill its last vector.
            const std::int64_t padded = (rows + 7) / 8 * 8;
            float* const turned = turned_.reserve((width + units_) * padded);
            float* const product = turned + width * padded;
            std::fill_n(turned, padded > rows ? width * padded : 0, 0.0F);
            transpose(input_.values, rows, width, width, turned, padded);
            Product{units_, width, padded, weights, {width}, {1}, turned, padded, product, {padded}}.computeOnThreads();
            transpose(product, units_, rows, padded, out, units_);
        }
    }

    [[nodiscard]] at::Tensor likeInput(float* values) const { return matrixAt(values, input_.rows, input_.channels); }
    [[nodiscard]] at::Tensor likeWeights(float* values) const { return matrixAt(values, units_, input_.channels); }

    std::size_t slot_;
    bool hasBias_;
    std::int64_t mostRowsWithoutBlas_;
    std::int64_t units_ = 0;
    Activations input_;
    Buffer<float> output_;
    Buffer<float> turned_;
    Buffer<float> inputSlopes_;
};

} // namespace

SharedLayer dense(std::size_t slot) {
    return std::make_shared<Dense>(slot, true, 0);
}

SharedLayer smallBatchDense(std::size_t slot, bool hasBias) {
    // BLAS first rearranges all the weights, which only more rows than these make up for.
    return std::make_shared<Dense>(slot, hasBias, 64);
}

} // namespace paceline::direct
