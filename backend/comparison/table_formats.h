#pragma once

#include "comparison/result_table.h"

namespace paceline {

/// A ResultTable in words and rounded numbers.
class TableText {
public:
    /// The table must outlive it.
    explicit TableText(const ResultTable& table);

    /// The result with its unit, if all columns have the same one.
    [[nodiscard]] Text caption() const;
    /// Of the rows' settings, and then of the columns.
    [[nodiscard]] std::vector<Text> headings() const;
    /// As in "85.10 ± 0.20", with a decimal point; a dash if it has no value.
    [[nodiscard]] std::string numbers(const ResultTable::Row& row, std::size_t column) const;

    /// As in "3", or "2/3" if one run has missed the result.
    static std::string count(const ResultTable::Cell& cell);
    /// The count of every cell, if all that have a value have the same, and no mean leaves a run out.
    [[nodiscard]] std::optional<std::size_t> sharedCount() const;

private:
    struct Scaling {
        double factor = 1;
        std::string unit;
        /// Unset where the numbers lie too far apart for one.
        std::optional<int> decimals;
        /// A result that no seed changes, such as the number of steps, needs no deviation.
        bool varies = false;
    };

    [[nodiscard]] Scaling scalingOf(std::size_t measure) const;
    [[nodiscard]] Text titleOf(std::size_t measure) const;

    const ResultTable& table_;
    std::vector<Scaling> scalings_;
};

enum class TableFormat { Markdown, Latex, Csv };

/// In English and with decimal points. CSV has a line for each cell, with keys and exact numbers.
std::string formatTable(const ResultTable& table, TableFormat format);

/// An object for each line of the CSV.
Json tableToJson(const ResultTable& table);

} // namespace paceline
