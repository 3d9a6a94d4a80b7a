#include "data/table/table.h"

#include "base/numbers.h"
#include "experiment/option.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <numeric>

namespace paceline {
namespace {

template <typename Cell>
void copyCells(const std::vector<Cell>& cells, std::size_t row, std::size_t width, float* out) {
    std::copy_n(cells.data() + row * width, width, out);
}

void copyCells(const Table::Sparse& cells, std::size_t row, std::size_t width, float* out) {
    std::fill_n(out, width, 0.0F);
    for (std::uint64_t i = cells.starts[row]; i < cells.starts[row + 1]; ++i) {
        out[cells.columns[i]] = cells.values[i];
    }
}

template <typename Cell>
std::vector<std::span<const std::byte>> bytesOfCells(const std::vector<Cell>& cells) {
    return {std::as_bytes(std::span(cells))};
}

std::vector<std::span<const std::byte>> bytesOfCells(const Table::Sparse& cells) {
    return {std::as_bytes(std::span(cells.starts)), std::as_bytes(std::span(cells.columns)),
            std::as_bytes(std::span(cells.values))};
}

template <typename Cell>
void keepCells(std::vector<Cell>& cells, std::span<const RowIndex> kept, std::size_t width) {
    for (std::size_t i = 0; i < kept.size(); ++i) {
        std::memmove(cells.data() + i * width, cells.data() + kept[i] * width, width * sizeof(Cell));
    }
    cells.resize(kept.size() * width);
}

void keepCells(Table::Sparse& cells, std::span<const RowIndex> kept, std::size_t /*width*/) {
    std::vector<std::uint64_t> starts(1);
    std::uint64_t end = 0;
    for (const RowIndex row : kept) {
        for (std::uint64_t i = cells.starts[row]; i < cells.starts[row + 1]; ++i, ++end) {
            cells.columns[end] = cells.columns[i];
            cells.values[end] = cells.values[i];
        }
        starts.push_back(end);
    }
    cells.starts = std::move(starts);
    cells.columns.resize(end);
    cells.values.resize(end);
}

} // namespace

std::string nameOfLabel(float value) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return formatValue(parseReal(std::string_view(digits.data(), end)).value_or(value));
}

std::string nameOfExactLabel(double value) {
    const auto rounded = static_cast<float>(value);
    return rounded == value && std::abs(value) < 0x1p24 ? nameOfLabel(rounded) : formatValue(value);
}

std::string Shape::str() const {
    return (isImage() ? std::to_string(height) + "×" + std::to_string(width) + "×" : "") + std::to_string(channels);
}

void Table::copyRow(RowIndex row, float* out) const {
    std::visit([&](const auto& values) { copyCells(values, row, shape.size(), out); }, cells);
}

std::vector<std::span<const std::byte>> Table::rawCells() const {
    return std::visit([](const auto& values) { return bytesOfCells(values); }, cells);
}

void Table::keepRows(std::span<const RowIndex> kept) {
    std::visit([&](auto& values) { keepCells(values, kept, shape.size()); }, cells);
    keepCells(labels, kept, 1);
    keepCells(targets, targets.empty() ? kept.first(0) : kept, 1);
    keepCells(groups, groups.empty() ? kept.first(0) : kept, 1);
    keepCells(clients, clients.empty() ? kept.first(0) : kept, 1);
}

Split Split::wholeOf(std::shared_ptr<const Table> table) {
    std::vector<RowIndex> rows(table->rows());
    std::iota(rows.begin(), rows.end(), 0);
    return {std::move(table), std::move(rows)};
}

std::vector<std::int32_t> Split::labels() const {
    std::vector<std::int32_t> result(rows.size());
    std::ranges::transform(rows, result.begin(), [this](RowIndex row) { return table->labels[row]; });
    return result;
}

Split splitOff(Split& from, std::size_t count, Random random) {
    Split taken{from.table, {}};
    std::vector<RowIndex> kept;
    // Selection sampling: each row is taken with the probability (still wanted) / (still to see).
    for (std::size_t i = 0; i < from.size(); ++i) {
        (random.below(from.size() - i) < count - taken.size() ? taken.rows : kept).push_back(from.rows[i]);
    }
    from.rows = std::move(kept);
    return taken;
}

} // namespace paceline
