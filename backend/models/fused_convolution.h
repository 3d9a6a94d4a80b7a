#pragma once

namespace at {
class Tensor;
}

namespace paceline {

/// Whether convolvePoolRectify() has a fast path for these tensors.
bool canFuseConvolution(const at::Tensor& input, const at::Tensor& kernel);

/// relu(max_pool2d(conv2d(input, kernel, bias), 2)) for LeNet's small 5×5 layers, on the CPU and with gradients.
/// With so few channels a library spends its time on rearranging. One pass never stores the convolution, and going
/// back it visits only the one place in four that won the pooling.
at::Tensor convolvePoolRectify(const at::Tensor& input, const at::Tensor& kernel, const at::Tensor& bias);

} // namespace paceline
