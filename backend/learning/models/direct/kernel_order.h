#pragma once

#include "learning/models/direct/direct_layer.h"
#include "learning/models/direct/matrix_kernels.h"
#include "learning/models/direct/work.h"

namespace paceline::direct {

/// A convolution's kernel with its channels last, also where a script keeps it in PyTorch's order.
class ChannelsLastKernel {
public:
    explicit ChannelsLastKernel(std::size_t slot) : slot_(slot) {}

    void read(const Pass& pass) {
        const Slot& slot = pass.layout.slots()[slot_];
        values_ = pass.weightsOf(slot_);
        if (needsReordering(slot)) {
            transposeEach(values_, slot.shape[0], slot.shape[1], slot.shape[2] * slot.shape[3],
                          copy_.reserve(slot.size()));
            values_ = copy_.data();
        }
    }

    /// As last read.
    [[nodiscard]] float* values() const { return values_; }

    void writeGradient(const float* gradient, const Pass& pass) const {
        const Slot& slot = pass.layout.slots()[slot_];
        if (needsReordering(slot)) {
            transposeEach(gradient, slot.shape[0], slot.shape[2] * slot.shape[3], slot.shape[1],
                          pass.gradientOf(slot_));
        } else {
            std::copy_n(gradient, slot.size(), pass.gradientOf(slot_));
        }
    }

private:
    static bool needsReordering(const Slot& slot) {
        return slot.keepsOrder && slot.shape[1] > 1 && slot.shape[2] * slot.shape[3] > 1;
    }

    std::size_t slot_;
    float* values_ = nullptr;
    Buffer<float> copy_;
};

} // namespace paceline::direct
