#include "learning/models/direct/kernel_order.h"
#include "learning/models/direct/matrix_kernels.h"
#include "learning/models/direct/pooled_convolution_kernels.h"
#include "learning/models/direct/work.h"

namespace paceline::direct {
namespace {

/// With so few channels a library spends its time on rearranging. One pass never stores the convolution, and going
/// back it visits only the one place in four that won the pooling.
class LenetBlock final : public Layer {
public:
    LenetBlock(std::size_t slot, std::int64_t filters) : slot_(slot), filters_(filters), kernel_(slot) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        input_ = input;
        output_ = {.rows = input.rows,
                   .height = geometry(0).pooledHeight(),
                   .width = geometry(0).pooledWidth(),
                   .channels = filters_};
        output_.values = values_.reserve(output_.size());
        winners_.reserve(output_.size());
        kernel_.read(pass);
        parts().forEach([&](std::int64_t, std::int64_t first, std::int64_t rows) {
            const std::int64_t start = first * output_.rowSize();
            geometry(rows).forward(input.values + first * input.rowSize(), kernel_.values(), pass.weightsOf(slot_ + 1),
                                   output_.values + start, winners_.data() + start);
        });
        return output_;
    }

    float* backward(float* slopes, const Pass& pass) override {
        // In each part's sums, the bias follows the kernel.
        const std::int64_t kernelSize = pass.layout.slots()[slot_].size();
        const std::int64_t size = kernelSize + filters_;
        float* const sums = partialSums_.reserve(parts().count() * size);
        float* const out = input_.isData ? nullptr : inputSlopes_.reserve(input_.size());
        parts().forEach([&](std::int64_t part, std::int64_t first, std::int64_t rows) {
            const std::int64_t from = first * input_.rowSize();
            const std::int64_t to = first * output_.rowSize();
            geometry(rows).backward(
                input_.values + from, kernel_.values(), winners_.data() + to, slopes + to,
                {out == nullptr ? nullptr : out + from, sums + part * size, sums + part * size + kernelSize});
        });
        addRows(sums + size, parts().count() - 1, size, sums);
        kernel_.writeGradient(sums, pass);
        std::copy_n(sums + kernelSize, filters_, pass.gradientOf(slot_ + 1));
        return out;
    }

private:
    [[nodiscard]] PooledConvolution geometry(std::int64_t rows) const {
        return {rows, input_.height, input_.width, input_.channels, filters_};
    }
    [[nodiscard]] Parts parts() const { return {input_.rows, 4 * input_.rowSize()}; }

    std::size_t slot_;
    std::int64_t filters_;
    ChannelsLastKernel kernel_;
    Activations input_;
    Activations output_;
    Buffer<float> values_;
    Buffer<std::int32_t> winners_;
    Buffer<float> partialSums_;
    Buffer<float> inputSlopes_;
};

} // namespace

SharedLayer pooledConvolution(std::size_t slot, std::int64_t channels, std::int64_t filters) {
    return PooledConvolution::supports(channels, filters) ? std::make_shared<LenetBlock>(slot, filters) : nullptr;
}

} // namespace paceline::direct
