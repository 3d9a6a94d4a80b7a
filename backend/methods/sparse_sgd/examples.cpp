#include "methods/sparse_sgd/examples.h"

#include "data/table/huge_pages.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paceline::sparse {
namespace {

Split unitRowsOf(const Split& pixels, std::span<const float> mean) {
    Table::Numbers numbers;
    reserveOnHugePages(numbers, pixels.size() * mean.size());
    numbers.resize(pixels.size() * mean.size());
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const auto row = std::span(numbers).subspan(i * mean.size(), mean.size());
        pixels.table->copyRow(pixels.rows[i], row.data());
        std::ranges::transform(row, mean, row.begin(), std::minus());
        const double length = std::sqrt(std::inner_product(row.begin(), row.end(), row.begin(), 0.0));
        const auto factor = static_cast<float>(length > 0 ? 1 / length : 0);
        std::ranges::transform(row, row.begin(), [factor](float value) { return value * factor; });
    }
    Split result{std::make_shared<const Table>(Table{pixels.table->shape, std::move(numbers), pixels.labels()}),
                 pixels.rows};
    std::iota(result.rows.begin(), result.rows.end(), 0);
    return result;
}

Example exampleOf(const Table& table, RowIndex row) {
    const float sign = table.labels[row] == 0 ? -1 : 1;
    if (const auto* cells = std::get_if<Table::Sparse>(&table.cells)) {
        const std::uint64_t start = cells->starts[row];
        const auto size = static_cast<std::uint32_t>(cells->starts[row + 1] - start);
        return {cells->values.data() + start, cells->columns.data() + start, size, sign};
    }
    const std::size_t size = table.shape.size();
    return {std::get<Table::Numbers>(table.cells).data() + row * size, nullptr, static_cast<std::uint32_t>(size), sign};
}

} // namespace

std::vector<float> meanImage(const Split& split) {
    const auto* pixels = std::get_if<Table::Pixels>(&split.table->cells);
    std::vector<std::uint64_t> sums(pixels == nullptr ? 0 : split.table->shape.size());
    for (const RowIndex row : split.rows) {
        for (std::size_t i = 0; i < sums.size(); ++i) {
            sums[i] += (*pixels)[row * sums.size() + i];
        }
    }
    std::vector<float> mean(sums.size());
    std::ranges::transform(sums, mean.begin(), [&split](std::uint64_t sum) {
        return static_cast<float>(static_cast<double>(sum) / static_cast<double>(split.size()));
    });
    return mean;
}

Examples::Examples(const Split& split, std::span<const float> pixelMean) {
    if (split.empty()) {
        return;
    }
    const Split numbers = pixelMean.empty() ? split : unitRowsOf(split, pixelMean);
    table_ = numbers.table;
    features_ = table_->shape.size();
    isSparse_ = std::holds_alternative<Table::Sparse>(table_->cells);
    rows_.reserve(numbers.size());
    for (const RowIndex row : numbers.rows) {
        cells_ += rows_.emplace_back(exampleOf(*table_, row)).size;
    }
}

Examples Examples::scaledBy(std::span<const float> scales) const {
    Examples scaled = *this;
    const auto values = std::make_shared<std::vector<float>>(cells_);
    scaled.scaledValues_ = values;
    for (float* next = values->data(); Example& row : scaled.rows_) {
        for (std::uint32_t i = 0; i < row.size; ++i) {
            next[i] = row.values[i] * scales[row.columns == nullptr ? i : row.columns[i]];
        }
        row.values = next;
        next += row.size;
    }
    return scaled;
}

} // namespace paceline::sparse
