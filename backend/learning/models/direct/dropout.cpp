#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/matrix_kernels.h"
#include "learning/models/direct/work.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>

namespace paceline::direct {
namespace {

class Dropout final : public Layer {
public:
    Dropout(double share, bool wholeChannels, const Dropout* before)
        : kept_(1 - share), wholeChannels_(wholeChannels), isFirst_(before == nullptr),
          generator_(isFirst_ ? at::detail::createCPUGenerator() : before->generator_) {}

    Activations forward(const Activations& input, const Pass& pass) override {
        output_ = input;
        output_.values = values_.reserve(input.size());
        if (isFirst_) {
            generator_.set_current_seed(pass.seed);
        }
        // LibTorch draws with the channels first.
        const std::int64_t pixels = wholeChannels_ ? 1 : input.height * input.width;
        const std::int64_t count = input.rows * input.channels * pixels;
        float* const drawn = pixels > 1 ? output_.values : mask_.reserve(count);
        at::from_blob(drawn, {count}, at::kFloat).bernoulli_(kept_, generator_);
        if (pixels > 1) {
            transposeEach(drawn, input.rows, input.channels, pixels, mask_.reserve(count));
        }
        applyMask(input.values, output_.values);
        return output_;
    }

    float* backward(float* slopes, const Pass& /*pass*/) override {
        applyMask(slopes, slopes);
        return slopes;
    }

private:
    void applyMask(const float* values, float* out) const {
        const float scale = 1 / static_cast<float>(kept_);
        const std::int64_t length = wholeChannels_ ? output_.channels : output_.rowSize();
        for (std::int64_t start = 0; start < output_.size(); start += length) {
            std::transform(values + start, values + start + length, mask_.data() + start / output_.rowSize() * length,
                           out + start, [scale](float value, float keeps) { return value * (keeps * scale); });
        }
    }

    double kept_;
    bool wholeChannels_;
    bool isFirst_;
    /// Not LibTorch's default one, at which threads would have to take turns.
    at::Generator generator_;
    Activations output_;
    Buffer<float> values_;
    Buffer<float> mask_;
};

} // namespace

SharedLayer dropout(double share, bool wholeChannels, const SharedLayer& before) {
    return std::make_shared<Dropout>(share, wholeChannels, dynamic_cast<const Dropout*>(before.get()));
}

} // namespace paceline::direct
