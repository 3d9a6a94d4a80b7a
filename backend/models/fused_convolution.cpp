#include "models/fused_convolution.h"

#include "models/pooled_convolution_kernels.h"

#include <ATen/ops/empty.h>
#include <torch/csrc/autograd/custom_function.h>

namespace paceline {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

at::Tensor channelsLast(const at::Tensor& tensor) {
    return tensor.permute({0, 2, 3, 1}).contiguous();
}

at::Tensor channelsFirst(const at::Tensor& tensor) {
    return tensor.permute({0, 3, 1, 2});
}

/// Of tensors that are channels-last.
PooledConvolution geometryOf(const at::Tensor& input, const at::Tensor& kernel) {
    return {input.size(0), input.size(1), input.size(2), input.size(3), kernel.size(0)};
}

struct FusedConvolution : torch::autograd::Function<FusedConvolution> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& input, const at::Tensor& kernel,
                              const at::Tensor& bias) {
        const at::Tensor x = channelsLast(input);
        const at::Tensor w = channelsLast(kernel);
        const PooledConvolution layer = geometryOf(x, w);
        const at::Tensor output =
            at::empty({layer.rows, layer.pooledHeight(), layer.pooledWidth(), layer.filters}, at::kFloat);
        const at::Tensor winners = at::empty(output.sizes(), at::kInt);
        layer.forward(x.const_data_ptr<float>(), w.const_data_ptr<float>(), bias.const_data_ptr<float>(),
                      output.mutable_data_ptr<float>(), winners.mutable_data_ptr<std::int32_t>());
        context->save_for_backward({x, w, winners});
        return channelsFirst(output);
    }

    static variable_list backward(AutogradContext* context, const variable_list& outputGradients) {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor& x = saved[0];
        const at::Tensor& w = saved[1];
        const PooledConvolution layer = geometryOf(x, w);
        const bool forInput = context->needs_input_grad(0);
        const at::Tensor inputGradient = forInput ? at::empty(x.sizes(), at::kFloat) : at::Tensor();
        const at::Tensor kernelGradient = at::empty(w.sizes(), at::kFloat);
        const at::Tensor biasGradient = at::empty({layer.filters}, at::kFloat);
        layer.backward(x.const_data_ptr<float>(), w.const_data_ptr<float>(), saved[2].const_data_ptr<std::int32_t>(),
                       channelsLast(outputGradients[0]).const_data_ptr<float>(),
                       {forInput ? inputGradient.mutable_data_ptr<float>() : nullptr,
                        kernelGradient.mutable_data_ptr<float>(), biasGradient.mutable_data_ptr<float>()});
        return {forInput ? channelsFirst(inputGradient) : at::Tensor(), channelsFirst(kernelGradient), biasGradient};
    }
};

} // namespace

bool canFuseConvolution(const at::Tensor& input, const at::Tensor& kernel) {
    return input.is_cpu() && PooledConvolution::supports(kernel.size(1), kernel.size(0));
}

at::Tensor convolvePoolRectify(const at::Tensor& input, const at::Tensor& kernel, const at::Tensor& bias) {
    return FusedConvolution::apply(input, kernel, bias);
}

} // namespace paceline
