#pragma once

#include <cstddef>
#include <vector>

namespace paceline {

/// A growing list of numbers, kept exactly. Stretches in equal steps, as most steps and rates are, take no room,
/// and growing never copies what is there.
class Column {
public:
    static constexpr std::size_t blockSize = 256;

    void append(double value);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] double operator[](std::size_t index) const {
        return blocks_[index / blockSize].at(index % blockSize);
    }
    /// Whether no number is below the one before it.
    [[nodiscard]] bool ascends() const { return ascends_; }
    /// The first index in [from, to) whose number is at least `value`, or `to`. The column must ascend.
    [[nodiscard]] std::size_t lowerBound(double value, std::size_t from, std::size_t to) const;

private:
    struct Block {
        double first = 0;
        double stride = 0;
        /// Empty while first and stride describe them.
        std::vector<double> values;

        [[nodiscard]] double at(std::size_t offset) const {
            return values.empty() ? first + stride * static_cast<double>(offset) : values[offset];
        }
        void spellOut(std::size_t count);
    };

    std::vector<Block> blocks_;
    std::size_t size_ = 0;
    double last_ = 0;
    bool ascends_ = true;
};

} // namespace paceline
