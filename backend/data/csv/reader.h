#pragma once

#include "data/source.h"

// Spreadsheets saved as text: CSV, TSV and their kin.
namespace paceline {

constexpr std::size_t mostColumns = 1'000'000;
constexpr std::size_t mostCategories = 10'000;
constexpr std::size_t mostClients = 100'000;

/// Whether a text file is a table, rather than prose.
bool looksLikeCsv(const Path& file, const ReadOptions& options);

/// The table has a cell for each feature column: a number, a word's index or NaN. See ColumnEncoding.
Source readCsv(const Path& file, const ReadOptions& options);

} // namespace paceline
