// The layers that are matrix products, which LibTorch's kernels compute.
#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/work.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/addmm.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/convolution_backward.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/mm.h>

namespace paceline::direct {
namespace {

at::Tensor matrixAt(float* values, std::int64_t rows, std::int64_t columns) {
    return at::from_blob(values, {rows, columns}, at::kFloat);
}

/// Channels-last numbers under PyTorch's order of dimensions.
at::Tensor imagesAt(float* values, at::IntArrayRef sizes) {
    return at::from_blob(values, sizes, {sizes[2] * sizes[3] * sizes[1], 1, sizes[3] * sizes[1], sizes[1]}, at::kFloat);
}

class Dense final : public Layer {
public:
    explicit Dense(std::size_t slot) : slot_(slot) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        input_ = input;
        units_ = pass.layout.slots()[slot_].shape[0];
        float* const values = output_.reserve(input.rows * units_);
        for (std::int64_t row = 0; row < input.rows; ++row) {
            std::copy_n(pass.weightsOf(slot_ + 1), units_, values + row * units_);
        }
        matrixAt(values, input.rows, units_).addmm_(likeInput(input.values), likeWeights(pass.weightsOf(slot_)).t());
        return {.values = values, .rows = input.rows, .channels = units_};
    }

    float* backward(float* slopes, const Pass& pass) override {
        float* const bias = pass.gradientOf(slot_ + 1);
        std::fill_n(bias, units_, 0.0F);
        for (std::int64_t row = 0; row < input_.rows; ++row) {
            std::transform(bias, bias + units_, slopes + row * units_, bias, std::plus());
        }
        const at::Tensor outputSlopes = matrixAt(slopes, input_.rows, units_);
        at::Tensor weightSlopes = likeWeights(pass.gradientOf(slot_));
        at::mm_out(weightSlopes, outputSlopes.t(), likeInput(input_.values));
        if (input_.isData) {
            return nullptr;
        }
        at::Tensor inputSlopes = likeInput(inputSlopes_.reserve(input_.size()));
        at::mm_out(inputSlopes, outputSlopes, likeWeights(pass.weightsOf(slot_)));
        return inputSlopes_.data();
    }

private:
    [[nodiscard]] at::Tensor likeInput(float* values) const { return matrixAt(values, input_.rows, input_.channels); }
    [[nodiscard]] at::Tensor likeWeights(float* values) const { return matrixAt(values, units_, input_.channels); }

    std::size_t slot_;
    std::int64_t units_ = 0;
    Activations input_;
    Buffer<float> output_;
    Buffer<float> inputSlopes_;
};

class Convolution final : public Layer {
public:
    Convolution(std::size_t slot, std::int64_t stride) : slot_(slot), stride_(stride) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        // Freed first, so that the new arrays can take their place.
        output_.reset();
        inputSlopes_.reset();
        isFirst_ = input.isData;
        input_ = imagesAt(input.values, {input.rows, input.channels, input.height, input.width});
        kernel_ = imagesAt(pass.weightsOf(slot_), pass.layout.slots()[slot_].shape);
        output_ = channelsLast(at::conv2d(input_, kernel_, {}, {stride_, stride_}, {padding(), padding()}));
        return {output_.mutable_data_ptr<float>(), input.rows, output_.size(2), output_.size(3), output_.size(1)};
    }

    float* backward(float* slopes, const Pass& pass) override {
        const auto [toInput, toKernel, toBias] = at::convolution_backward(
            imagesAt(slopes, output_.sizes()), input_, kernel_, std::nullopt, {stride_, stride_},
            {padding(), padding()}, {1, 1}, false, {0, 0}, 1, {!isFirst_, true, false});
        imagesAt(pass.gradientOf(slot_), kernel_.sizes()).copy_(toKernel);
        if (isFirst_) {
            return nullptr;
        }
        inputSlopes_ = channelsLast(toInput);
        return inputSlopes_.mutable_data_ptr<float>();
    }

private:
    static at::Tensor channelsLast(const at::Tensor& images) {
        return images.contiguous(at::MemoryFormat::ChannelsLast);
    }
    [[nodiscard]] std::int64_t padding() const { return kernel_.size(2) / 2; }

    std::size_t slot_;
    std::int64_t stride_;
    bool isFirst_ = false;
    at::Tensor input_;
    at::Tensor kernel_;
    at::Tensor output_;
    at::Tensor inputSlopes_;
};

} // namespace

SharedLayer dense(std::size_t slot) {
    return std::make_shared<Dense>(slot);
}

SharedLayer convolution(std::size_t slot, std::int64_t stride) {
    return std::make_shared<Convolution>(slot, stride);
}

} // namespace paceline::direct
