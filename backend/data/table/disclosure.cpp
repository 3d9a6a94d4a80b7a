#include "data/table/disclosure.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace paceline {
namespace {

/// `text` is a Text in its stored form.
void blankArguments(Json& text, const std::string& file, const std::vector<std::string>& columns) {
    for (std::size_t i = 1; text.is_array() && i < text.size(); ++i) {
        Json& argument = text[i];
        if (argument.is_array()) {
            blankArguments(argument, file, columns);
            continue;
        }
        const std::string value = argument;
        const bool isLine = text[0].get<std::string>().find("line %" + std::to_string(i)) != std::string::npos;
        if (!isLine && std::ranges::find(columns, value) == columns.end()) {
            argument = value.starts_with(file) ? file : "…";
        }
    }
}

} // namespace

std::vector<std::size_t> classRowsOfLargeClients(const Table& table, std::size_t fewestRows) {
    std::vector<std::size_t> clientRows(table.clientNames.size());
    for (const std::int32_t client : table.clients) {
        ++clientRows[client];
    }
    std::vector<std::size_t> classRows(table.classNames.size());
    for (std::size_t row = 0; row < table.rows(); ++row) {
        classRows[table.labels[row]] += clientRows[table.clients[row]] >= fewestRows ? 1 : 0;
    }
    return classRows;
}

std::vector<std::string> blankThinColumns(Table& table, const Split& client, std::size_t fewestRows) {
    auto& cells = std::get<Table::Numbers>(table.cells);
    const std::size_t width = table.columns.size();
    std::vector<std::size_t> filled(width);
    for (const RowIndex row : client.rows) {
        for (std::size_t i = 0; i < width; ++i) {
            filled[i] += std::isnan(cells[row * width + i]) ? 0 : 1;
        }
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < width; ++i) {
        if (table.columns[i].kind == Column::Kind::Numbers && filled[i] > 0 && filled[i] < fewestRows) {
            names.push_back(table.columns[i].name);
            for (const RowIndex row : client.rows) {
                cells[row * width + i] = std::numeric_limits<float>::quiet_NaN();
            }
        }
    }
    return names;
}

InputError noLargeClient(std::size_t fewestRows) {
    return InputError(Text::tr("No client has the %1 rows that federated.min_rows asks for on several ranks. Lower it, "
                               "or run on one rank.")
                          .arg(fewestRows));
}

Text withoutQuotes(const Text& message, const Path& file, const std::vector<std::string>& columns) {
    Json text = message.toJson();
    blankArguments(text, file.string(), columns);
    return Text::fromJson(text);
}

InputError withoutCells(const InputError& error, const Path& file, const std::vector<std::string>& columns) {
    return InputError(
        withoutQuotes(error.text(), file, columns).then(Text::tr("What it quotes of the file stays on that rank.")));
}

} // namespace paceline
