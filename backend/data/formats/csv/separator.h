#pragma once

#include "data/formats/csv/records.h"

namespace paceline::csv {

/// The start of a text file, split at its separator.
struct Sample : sheet::Sample {
    char separator = ',';
    /// The share of the records that have the usual width.
    double regularity = 0;
    /// In those records: the bytes of all cells, and of those that are numbers.
    std::size_t bytes = 0;
    std::size_t numberBytes = 0;

    /// Finds the separator, unless `options` gives one.
    static Sample of(const Path& file, const ReadOptions& options);
};

} // namespace paceline::csv
