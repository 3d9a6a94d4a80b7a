#pragma once

#include "data/table/table.h"

#include <deque>

namespace paceline {

/// Collects rows whose number, width and density are known only at the end. Each row is kept in its smaller form,
/// in blocks that never move and are freed while the table fills, so memory peaks at little over the table's size.
class RowSpool {
public:
    struct Cell {
        std::uint32_t index;
        float value;
    };

    /// `cells` rise by index.
    void add(std::span<const Cell> cells);

    /// Of those that were added, zeros included; the lowest is above the highest if there were none.
    [[nodiscard]] std::int64_t lowestIndex() const { return lowestIndex_; }
    [[nodiscard]] std::int64_t highestIndex() const { return highestIndex_; }

    /// Empties the spool into dense or sparse cells, whichever is smaller. The index `base` becomes column 0.
    Table::Cells drain(std::uint32_t base, std::size_t width);

private:
    template <typename Visitor>
    void drainRows(Visitor visit);
    Table::Numbers drainDense(std::uint32_t base, std::size_t width);
    Table::Sparse drainSparse(std::uint32_t base);

    /// A row is its length and first index, then that many values; or its length and `scattered`, then that many
    /// pairs of index and value.
    std::deque<std::vector<std::uint32_t>> blocks_;
    std::size_t rows_ = 0;
    std::size_t nonZeros_ = 0;
    std::int64_t lowestIndex_ = INT64_MAX;
    std::int64_t highestIndex_ = -1;
};

} // namespace paceline
