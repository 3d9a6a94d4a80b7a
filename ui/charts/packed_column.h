#pragma once

#include <cstddef>
#include <limits>
#include <vector>

namespace paceline {

/// A growing list of numbers, packed in blocks. Stretches in equal steps, as most steps and rates are, take no room,
/// those that fit floats take half, and growing never copies what is there.
class PackedColumn {
public:
    static constexpr std::size_t blockSize = 256;

    enum class Precision {
        Exact,
        Float,        ///< Seven digits of each number, for what is only drawn.
        FloatOffsets, ///< Seven digits of its distance from its block's first, for a clock.
    };

    explicit PackedColumn(Precision precision = Precision::Exact) : precision_(precision) {}

    void append(double value) {
        open_.push_back(value);
        ascends_ = ascends_ && value >= last_;
        last_ = value;
        if (open_.size() == blockSize) {
            seal();
        }
    }

    [[nodiscard]] std::size_t size() const { return blocks_.size() * blockSize + open_.size(); }
    [[nodiscard]] double operator[](std::size_t index) const {
        const std::size_t block = index / blockSize;
        return block < blocks_.size() ? blocks_[block].at(index % blockSize) : open_[index % blockSize];
    }
    /// Calls `visit(index, number)` for the indices [from, to), which lie in one block.
    template <typename Visit>
    void visitBlock(std::size_t from, std::size_t to, const Visit& visit) const {
        const auto each = [&](const auto& numberAt) {
            for (std::size_t index = from; index < to; ++index) {
                visit(index, numberAt(index));
            }
        };
        const Block* block = from / blockSize < blocks_.size() ? &blocks_[from / blockSize] : nullptr;
        if (block != nullptr && !block->offsets.empty()) {
            each([base = block->base, offsets = block->offsets.data()](std::size_t index) {
                return base + offsets[index % blockSize];
            });
        } else if (block != nullptr && !block->values.empty()) {
            each([values = block->values.data()](std::size_t index) { return values[index % blockSize]; });
        } else {
            each([this](std::size_t index) { return (*this)[index]; });
        }
    }
    /// Whether no number is below the one before it.
    [[nodiscard]] bool ascends() const { return ascends_; }
    /// The first index in [from, to) whose number is at least `value`, or `to`. The column must ascend.
    [[nodiscard]] std::size_t lowerBound(double value, std::size_t from, std::size_t to) const;

private:
    struct Block {
        double base = 0;
        double stride = 0;
        /// At most one of the two is filled.
        std::vector<float> offsets;
        std::vector<double> values;

        [[nodiscard]] double at(std::size_t place) const {
            if (!offsets.empty()) {
                return base + offsets[place];
            }
            return values.empty() ? base + stride * static_cast<double>(place) : values[place];
        }
    };

    void seal();

    Precision precision_;
    std::vector<Block> blocks_;
    /// The numbers after the last whole block.
    std::vector<double> open_;
    double last_ = -std::numeric_limits<double>::infinity();
    bool ascends_ = true;
};

} // namespace paceline
