#pragma once

#include "data/formats/csv/cells.h"
#include "data/formats/csv/sample.h"

namespace paceline::csv {

/// Where a spreadsheet's rows begin, and what its columns are called.
struct Header {
    /// No two are alike. A column without a name has its number, from 1.
    std::vector<std::string> names;
    /// The header's own cells, by which it is known if it comes again. Empty if there is none.
    std::vector<std::string> cells;
    /// The records that are rows.
    std::span<const Record> rows;
    bool hasAllRows = false;
    std::vector<Text> notes;

    /// Throws InputError if there are no rows, or the header does not fit them.
    static Header of(const Path& file, const Sample& sample, const MissingMarks& missing, const ReadOptions& options);

    /// The column with this name, whatever its case and spacing.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    [[nodiscard]] bool isUnnamed(std::size_t column) const { return cells.empty() || cells[column].empty(); }
};

/// What is left of a column's name without case, spaces and underscores.
std::string keyOfName(std::string_view name);

} // namespace paceline::csv
