#pragma once

#include "data/formats/csv/records.h"
#include "data/formats/read_options.h"

namespace paceline::csv {

struct Record {
    std::int64_t line = 0;
    std::vector<std::string> cells;
};

/// The start of a spreadsheet, split at its separator.
struct Sample {
    char separator = ',';
    /// Without blank rows and rules.
    std::vector<Record> records;
    /// The number of cells that most records have, and the share of the records that have it.
    std::size_t width = 0;
    double regularity = 0;
    /// In those records: the bytes of all cells, and of those that are numbers.
    std::size_t bytes = 0;
    std::size_t numberBytes = 0;
    bool isWholeFile = false;

    /// Finds the separator, unless `options` gives one.
    static Sample of(const Path& file, const ReadOptions& options);
};

/// Whether the record is empty, or only a rule such as "-----".
bool isBlank(const Cells& cells);

} // namespace paceline::csv
