#include "data/prepare/batches.h"

#include <algorithm>

namespace paceline {

Batches::Batches(std::vector<RowIndex> rows, std::int64_t batchSize, Remainder remainder, std::uint64_t seed)
    : rows_(std::move(rows)), batchSize_(std::min(batchSize, std::ssize(rows_))),
      perEpoch_((std::ssize(rows_) + (remainder == Remainder::Keep ? batchSize_ - 1 : 0)) / batchSize_), seed_(seed) {}

std::span<const RowIndex> Batches::at(std::int64_t step) {
    if (const std::int64_t epoch = step / perEpoch_; epoch != shuffledEpoch_) {
        shuffled_ = rows_;
        Random(seed_, "batches", 0, epoch).shuffle(shuffled_);
        shuffledEpoch_ = epoch;
    }
    const std::int64_t first = step % perEpoch_ * batchSize_;
    return std::span(shuffled_).subspan(first, std::min(batchSize_, std::ssize(shuffled_) - first));
}

} // namespace paceline
