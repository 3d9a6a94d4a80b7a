#include "ui/charts/packed_column.h"

#include <algorithm>
#include <cmath>

namespace paceline {

void PackedColumn::seal() {
    Block& block = blocks_.emplace_back(open_[0], open_[1] - open_[0]);
    int place = 0;
    const auto isInLine = [&](double value) { return value == block.base + block.stride * place++; };
    if (!std::ranges::all_of(open_, isInLine)) {
        block.base = precision_ == Precision::FloatOffsets ? open_[0] : 0;
        const double tolerance = precision_ == Precision::Exact ? 0 : 1e-7;
        const auto fits = [&](double value) {
            const double offset = value - block.base;
            return std::abs(static_cast<float>(offset) - offset) <= tolerance * std::abs(offset);
        };
        if (std::ranges::all_of(open_, fits)) {
            block.offsets.resize(blockSize);
            std::ranges::transform(open_, block.offsets.begin(),
                                   [base = block.base](double value) { return static_cast<float>(value - base); });
        } else {
            block.values = open_;
        }
    }
    open_.clear();
}

std::size_t PackedColumn::lowerBound(double value, std::size_t from, std::size_t to) const {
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
