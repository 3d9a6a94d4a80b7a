#pragma once

#include "data/table/table.h"

#include <span>
#include <vector>

namespace paceline {

/// Deals rows into batches, in a new random order each epoch. A batch depends on its number alone, so a step count
/// is all that a snapshot needs, and the trials of a stage see the same batches.
class Batches {
public:
    enum class Remainder {
        Skip, ///< Rows that fill no whole batch sit this epoch out.
        Keep, ///< They form a smaller last batch.
    };

    Batches(std::vector<RowIndex> rows, std::int64_t batchSize, Remainder remainder, std::uint64_t seed);

    [[nodiscard]] std::int64_t perEpoch() const { return perEpoch_; }
    /// Valid until the next call.
    std::span<const RowIndex> at(std::int64_t step);

private:
    std::vector<RowIndex> rows_;
    std::int64_t batchSize_;
    std::int64_t perEpoch_;
    std::uint64_t seed_;
    std::int64_t shuffledEpoch_ = -1;
    std::vector<RowIndex> shuffled_;
};

} // namespace paceline
