#pragma once

#include "base/safetensors.h"

#include <cstdint>
#include <string>
#include <vector>

namespace paceline {

/// One named tensor within a model's flat weights.
struct Slot {
    enum class Fill { Constant, Uniform, Normal };

    /// Name and shape are PyTorch's.
    std::string name;
    std::vector<std::int64_t> shape;
    Fill fill = Fill::Constant;
    /// The constant, the bound of the uniform draw, or the deviation of the normal one.
    double scale = 0;
    /// Buffers, such as batch-norm statistics, are averaged but never optimised.
    bool isBuffer = false;
    /// Among the parameters, or among the buffers.
    std::int64_t offset = 0;
    /// A convolution's kernel is stored channels-last, unless a script relies on PyTorch's own order.
    bool keepsOrder = false;
    /// For a buffer such as a count of batches, its type as safetensors names it. It is held as floats, and a weights
    /// file need not have it.
    std::string integerType;
    /// One of the layout's constants stands in its place, so its numbers are never used.
    bool isIdle = false;
    /// Further names of a tensor that several layers share.
    std::vector<std::string> aliases;
    /// Replaces `fill`, for a model that comes with weights.
    std::vector<float> given;

    [[nodiscard]] bool isChannelsLast() const { return shape.size() == 4 && !keepsOrder; }
    [[nodiscard]] std::int64_t size() const;
};

/// Where each tensor lies in the flat weights: all parameters first, then all buffers.
class Layout {
public:
    /// Returns the slot's index. Throws InputError if the model grows too large.
    std::size_t add(Slot slot);
    /// For a tensor that cannot be averaged as floats, such as an attention mask of −inf. It stays as it is.
    void addConstant(NamedTensor tensor) { constants_.push_back(std::move(tensor)); }

    [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
    [[nodiscard]] const std::vector<NamedTensor>& constants() const { return constants_; }
    [[nodiscard]] std::int64_t parameterCount() const { return parameterCount_; }
    [[nodiscard]] std::int64_t weightCount() const { return parameterCount_ + bufferCount_; }
    [[nodiscard]] bool hasBatchNorm() const;
    [[nodiscard]] std::int64_t start(const Slot& slot) const {
        return slot.offset + (slot.isBuffer ? parameterCount_ : 0);
    }

    /// Random starting weights. Those of different `client`s are independent.
    [[nodiscard]] std::vector<float> draw(std::uint64_t seed, std::uint64_t client = 0) const;

private:
    std::vector<Slot> slots_;
    std::vector<NamedTensor> constants_;
    std::int64_t parameterCount_ = 0;
    std::int64_t bufferCount_ = 0;
};

} // namespace paceline
