#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace paceline::test {

/// Cells by the name of their column.
using CsvRow = std::map<std::string, std::string>;

/// Reads RFC 4180 text with a header, sharing no code with the export. Throws if a row has too few or many cells.
std::vector<CsvRow> parseCsv(std::string_view text);

std::vector<CsvRow> rowsWhere(const std::vector<CsvRow>& rows, const std::string& column, const std::string& value);

} // namespace paceline::test
