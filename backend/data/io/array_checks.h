#pragma once

#include "data/io/input_file.h"
#include "data/table/table.h"

// What IDX and NumPy files have in common: a header with an array's sizes, and then its numbers.
namespace paceline {

/// An image whose last size is above this does not have its channels last.
constexpr std::int64_t mostColours = 4;

bool looksLikeIdx(std::string_view head);
bool looksLikeNumpy(std::string_view head);

/// The number of values in an array of these sizes, rows first. Throws InputError if it has none, or is past a limit.
std::int64_t checkedCount(const InputFile& file, const std::vector<std::int64_t>& sizes);

/// Throws InputError, naming the row.
void checkFinite(const InputFile& file, const Table::Numbers& values, std::int64_t rows);

} // namespace paceline
