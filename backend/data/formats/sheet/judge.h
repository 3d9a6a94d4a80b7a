#pragma once

#include "data/formats/sheet/header.h"

#include <algorithm>
#include <set>

namespace paceline::sheet {

/// Tells headers from rows, by what the columns hold further down.
class Judge {
public:
    Judge(const Sample& sample, const MissingMarks& missing, const ReadOptions& options);

    struct Count {
        std::size_t filled = 0;
        /// In the columns that hold numbers.
        std::size_t numbers = 0;
        std::size_t words = 0;
        /// Names that the user gave, or that the training file has.
        std::size_t expected = 0;
    };

    [[nodiscard]] Count count(const Record& record) const;

    /// Whether it has about as many cells as the rows, and is no padded title.
    [[nodiscard]] bool spansTable(const Record& record) const;
    [[nodiscard]] bool isRow(const Record& record) const;
    [[nodiscard]] bool isHeader(std::size_t index) const;

    /// A second header row, as of units.
    [[nodiscard]] bool isSubheader(const Record& record) const;

    /// Of two that could be the header, the first is a title unless the second holds units or is a faulty row.
    [[nodiscard]] bool replaces(std::size_t second, std::size_t first) const;
    [[nodiscard]] static bool looksLikeUnits(const Record& record);
    [[nodiscard]] const std::vector<bool>& holdsNumbers() const { return holdsNumbers_; }
    [[nodiscard]] bool hasNumbers() const { return std::ranges::find(holdsNumbers_, true) != holdsNumbers_.end(); }

    /// Without the empty cells that a separator at the end of each line makes.
    [[nodiscard]] std::size_t usedWidth() const;

private:
    [[nodiscard]] static std::size_t namesNoIndex(const Record& record);

    /// Whether the cells are 0, 1, 2 …, as pandas names the columns of an array, and no later row is like it.
    [[nodiscard]] bool countsColumns(const Record& record) const;
    [[nodiscard]] bool recursIn(std::size_t index, std::size_t column) const;

    /// Whether its numbers rise in even steps, as years or wavelengths do, beside words that never come again.
    [[nodiscard]] bool namesSeries(std::size_t index) const;

    struct Words {
        std::size_t all = 0;
        /// Those that come again further down, as a row's categories do and a header's names do not.
        std::size_t recurring = 0;
    };

    [[nodiscard]] bool recurs(std::size_t index) const;
    [[nodiscard]] Words wordsOf(std::size_t index) const;

    const std::vector<Record>& records_;
    std::size_t width_;
    const MissingMarks& missing_;
    bool firstRules_;
    std::vector<bool> holdsNumbers_;
    std::set<std::string> expected_;
    mutable std::optional<std::size_t> usedWidth_;
};

} // namespace paceline::sheet
