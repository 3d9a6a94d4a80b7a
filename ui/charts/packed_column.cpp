#include "ui/charts/packed_column.h"

#include <algorithm>
#include <cmath>

namespace paceline {

namespace {

/// With no early exit, so that it is vectorised. The ends are looked at first, since they mostly tell.
template <typename Test>
bool holdsInWholeBlock(const Test& test) {
    constexpr int size = PackedColumn::blockSize;
    if (!test(size - 1)) {
        return false;
    }
    double failed = 0;
    for (int place = 0; place < size; ++place) {
        failed = test(place) ? failed : 1;
    }
    return failed == 0;
}

} // namespace

void PackedColumn::seal() {
    const double* values = open_.data();
    const double first = values[0];
    const double stride = values[1] - first;
    const double base = precision_ == Precision::FloatOffsets ? first : 0;
    const double tolerance = precision_ == Precision::Exact ? 0 : 1e-7;
    const auto isInLine = [=](int place) { return values[place] == first + stride * place; };
    const auto fitsFloat = [=](int place) {
        const double offset = values[place] - base;
        return std::abs(static_cast<float>(offset) - offset) <= tolerance * std::abs(offset);
    };
    if (holdsInWholeBlock(isInLine)) {
        blocks_.push_back({first, stride});
    } else if (holdsInWholeBlock(fitsFloat)) {
        std::vector<float> offsets(blockSize);
        std::transform(values, values + blockSize, offsets.data(),
                       [base](double value) { return static_cast<float>(value - base); });
        blocks_.push_back({.base = base, .offsets = std::move(offsets)});
    } else {
        blocks_.push_back({.values = open_});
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
