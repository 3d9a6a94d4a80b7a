#include "ui/charts/column.h"

#include <cmath>

namespace paceline {

void Column::Block::spellOut(std::size_t count) {
    std::vector<double> spelt;
    spelt.reserve(blockSize);
    for (std::size_t offset = 0; offset < count; ++offset) {
        spelt.push_back(at(offset));
    }
    values = std::move(spelt);
}

void Column::append(double value) {
    const std::size_t offset = size_ % blockSize;
    if (offset == 0) {
        blocks_.push_back({.first = value});
    }
    Block& block = blocks_.back();
    if (offset == 1 && std::isfinite(value - block.first)) {
        block.stride = value - block.first;
    }
    if (block.values.empty() && block.at(offset) != value) {
        block.spellOut(offset);
        block.values.push_back(value);
    } else if (!block.values.empty()) {
        block.values.push_back(value);
    }
    ascends_ = ascends_ && (size_ == 0 || value >= last_);
    last_ = value;
    ++size_;
}

std::size_t Column::lowerBound(double value, std::size_t from, std::size_t to) const {
    while (from < to) {
        const std::size_t middle = from + (to - from) / 2;
        if ((*this)[middle] < value) {
            from = middle + 1;
        } else {
            to = middle;
        }
    }
    return from;
}

} // namespace paceline
