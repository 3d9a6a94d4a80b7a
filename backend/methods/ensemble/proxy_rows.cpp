#include "methods/ensemble/proxy_rows.h"

namespace paceline {
namespace {

bool holdsPixels(const Table& table) {
    return std::holds_alternative<Table::Pixels>(table.cells);
}

template <typename T>
std::vector<T> concatenated(const std::vector<TrainedClient>& messages, SharedBytes TrainedClient::* field) {
    std::vector<T> all;
    for (const TrainedClient& message : messages) {
        const std::span<const T> values = valuesIn<T>(*(message.*field));
        all.insert(all.end(), values.begin(), values.end());
    }
    return all;
}

} // namespace

void packProxyRows(const Split& rows, TrainedClient& message) {
    const std::int64_t width = rows.table->shape.size();
    Table::Numbers cells(rows.size() * width);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows.table->copyRow(rows.rows[i], &cells[i * width]);
    }
    message.proxyCells = holdsPixels(*rows.table) ? shareValues<std::uint8_t>(Table::Pixels(cells.begin(), cells.end()))
                                                  : shareValues<float>(cells);
    message.proxyLabels = shareValues<std::int32_t>(rows.labels());
}

Split poolProxyRows(const std::vector<TrainedClient>& messages, const Table& example) {
    Table table{
        example.shape, {}, concatenated<std::int32_t>(messages, &TrainedClient::proxyLabels), example.classNames};
    if (holdsPixels(example)) {
        table.cells = concatenated<std::uint8_t>(messages, &TrainedClient::proxyCells);
    } else {
        table.cells = concatenated<float>(messages, &TrainedClient::proxyCells);
    }
    return Split::wholeOf(std::make_shared<const Table>(std::move(table)));
}

} // namespace paceline
