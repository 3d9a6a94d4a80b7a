#include "learning/models/direct/library_convolution.h"

#include "learning/models/direct/kernel_order.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/convolution_backward.h>
#include <ATen/ops/from_blob.h>

namespace paceline::direct {
namespace {

/// Channels-last numbers under PyTorch's order of dimensions.
at::Tensor imagesAt(float* values, at::IntArrayRef sizes) {
    return at::from_blob(values, sizes, {sizes[2] * sizes[3] * sizes[1], 1, sizes[3] * sizes[1], sizes[1]}, at::kFloat);
}

at::Tensor channelsLast(const at::Tensor& images) {
    return images.contiguous(at::MemoryFormat::ChannelsLast);
}

class LibraryConvolution final : public Layer {
public:
    LibraryConvolution(std::size_t slot, const Window& window, bool hasBias)
        : slot_(slot), window_(window), hasBias_(hasBias), weights_(slot) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        // Freed first, so that the new arrays can take their place.
        output_.reset();
        inputSlopes_.reset();
        isFirst_ = input.isData;
        input_ = imagesAt(input.values, {input.rows, input.channels, input.height, input.width});
        weights_.read(pass);
        kernel_ = imagesAt(weights_.values(), pass.layout.slots()[slot_].shape);
        const at::Tensor bias =
            hasBias_ ? at::from_blob(pass.weightsOf(slot_ + 1), {kernel_.size(0)}, at::kFloat) : at::Tensor();
        output_ = channelsLast(at::conv2d(input_, kernel_, bias, window_.stride, window_.padding));
        return {output_.mutable_data_ptr<float>(), input.rows, output_.size(2), output_.size(3), output_.size(1)};
    }

    float* backward(float* slopes, const Pass& pass) override {
        const auto [toInput, toKernel, toBias] =
            at::convolution_backward(imagesAt(slopes, output_.sizes()), input_, kernel_, std::nullopt, window_.stride,
                                     window_.padding, {1, 1}, false, {0, 0}, 1, {!isFirst_, true, false});
        weights_.writeGradient(channelsLast(toKernel).const_data_ptr<float>(), pass);
        if (const std::int64_t filters = kernel_.size(0); hasBias_) {
            std::fill_n(pass.gradientOf(slot_ + 1), filters, 0.0F);
            addRows(slopes, output_.numel() / filters, filters, pass.gradientOf(slot_ + 1));
        }
        if (isFirst_) {
            return nullptr;
        }
        inputSlopes_ = channelsLast(toInput);
        return inputSlopes_.mutable_data_ptr<float>();
    }

private:
    std::size_t slot_;
    Window window_;
    bool hasBias_;
    bool isFirst_ = false;
    ChannelsLastKernel weights_;
    at::Tensor input_;
    at::Tensor kernel_;
    at::Tensor output_;
    at::Tensor inputSlopes_;
};

} // namespace

SharedLayer libraryConvolution(std::size_t slot, const Window& window, bool hasBias) {
    return std::make_shared<LibraryConvolution>(slot, window, hasBias);
}

} // namespace paceline::direct
