#pragma once

#include "comparison/factors.h"
#include "comparison/measures.h"

namespace paceline {

/// The mean and standard deviation of results over seeds, by settings.
struct ResultTable {
    struct Cell {
        /// Over the finished runs that have the result, if any do.
        std::optional<MeanAndSpread> value;
        std::size_t count = 0;
        /// The runs that have failed, or finished without it. A mean without them flatters, so it is never the best.
        std::size_t missed = 0;
        /// In its column.
        bool isBest = false;
    };
    struct Column {
        std::size_t measure = 0;
        /// Of `across`, if there is one.
        int level = 0;
    };
    struct Row {
        RunGroup group;
        std::vector<Cell> cells;
    };

    /// Those that were asked for, and then any of `factors` that would otherwise be mixed in a cell.
    Factors down;
    std::optional<Factor> across;
    std::vector<Measure> measures;
    std::vector<Column> columns;
    std::vector<Row> rows;
    /// The runs that count once only, as they have the seed and the weights of another.
    std::size_t duplicates = 0;

    ResultTable() = default;
    ResultTable(const RunSet& runs, Factors byRow, std::optional<Factor> byColumn, std::vector<Measure> results,
                const Factors& factors);
};

} // namespace paceline
