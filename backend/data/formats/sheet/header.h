#pragma once

#include "data/formats/sheet/cells.h"
#include "data/formats/sheet/sheet.h"

namespace paceline::sheet {

/// Where a spreadsheet's rows begin, and what its columns are called.
struct Header {
    /// No two are alike. A column without a name has its number, from 1.
    std::vector<std::string> names;
    /// The header's own cells, by which it is known if it comes again. Empty if there is none.
    std::vector<std::string> cells;
    /// The records of the sample that are rows, and the line from which on they come.
    std::span<const Record> rows;
    std::int64_t firstLine = 0;
    bool hasAllRows = false;
    /// By column, as far as the sample tells.
    std::vector<bool> holdsNumbers;
    std::vector<Text> notes;

    /// Throws InputError if there are no rows, or the header does not fit them.
    static Header of(const Sheet& sheet, const MissingMarks& missing, const ReadOptions& options);

    /// Whether the record has a row's width, and no word where numbers belong.
    [[nodiscard]] bool fits(const Cells& record, const MissingMarks& missing) const;
    /// The column with this name, whatever its case and spacing.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    [[nodiscard]] bool isUnnamed(std::size_t column) const { return cells.empty() || cells[column].empty(); }
};

/// The first record that names every feature of the training file.
std::optional<std::size_t> recordWithNames(const Sample& sample, const TrainingFormat& trained);

/// What is left of a column's name without case, spaces and underscores.
std::string keyOfName(std::string_view name);

} // namespace paceline::sheet
