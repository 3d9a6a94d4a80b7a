#include "tests/support/csv_table.h"

#include <algorithm>
#include <stdexcept>

namespace paceline::test {

std::vector<CsvRow> parseCsv(std::string_view text) {
    std::vector<std::vector<std::string>> lines = {{""}};
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (quoted && text.substr(i, 2) == "\"\"") {
            lines.back().back() += text[i++];
        } else if (text[i] == '"') {
            quoted = !quoted;
        } else if (!quoted && text[i] == ',') {
            lines.back().emplace_back();
        } else if (!quoted && text[i] == '\n') {
            lines.push_back({""});
        } else {
            lines.back().back() += text[i];
        }
    }
    lines.pop_back();
    std::vector<CsvRow> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        if (lines[line].size() != lines[0].size()) {
            throw std::runtime_error("row " + std::to_string(line) + " does not match the header");
        }
        CsvRow& row = rows.emplace_back();
        for (std::size_t column = 0; column < lines[0].size(); ++column) {
            row[lines[0][column]] = lines[line][column];
        }
    }
    return rows;
}

std::vector<CsvRow> rowsWhere(const std::vector<CsvRow>& rows, const std::string& column, const std::string& value) {
    std::vector<CsvRow> result;
    std::ranges::copy_if(rows, std::back_inserter(result), [&](const CsvRow& row) { return row.at(column) == value; });
    return result;
}

} // namespace paceline::test
