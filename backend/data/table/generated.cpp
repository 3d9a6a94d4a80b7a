#include "data/table/generated.h"

#include "base/random.h"
#include "data/table/huge_pages.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paceline {
namespace {

/// Large enough that about nine labels in ten agree with the hidden model.
constexpr double hiddenWeightDeviation = 6;

/// Fills `columns` with different features, in rising order. Those early in `byFrequency` are the likeliest.
void drawColumns(const std::vector<std::uint32_t>& byFrequency, Random& random, std::vector<std::uint32_t>& columns) {
    for (auto distinct = columns.begin(); distinct != columns.end();) {
        std::generate(distinct, columns.end(), [&] {
            const double u = random.uniform();
            return byFrequency[static_cast<std::size_t>(u * u * u * static_cast<double>(byFrequency.size()))];
        });
        std::ranges::sort(columns);
        distinct = std::ranges::unique(columns).begin();
    }
}

void drawUnitVector(Random& random, std::span<float> values) {
    std::ranges::generate(values, [&random] { return static_cast<float>(random.uniform(-1, 1)); });
    const double length = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
    for (float& value : values) {
        value = static_cast<float>(value / length);
    }
}

} // namespace

Table generateTable(std::size_t rows, std::size_t features, std::size_t nonZeros) {
    Random random(0, "generated data", features, nonZeros);
    std::vector<double> hidden(features);
    std::ranges::generate(hidden, [&random] { return hiddenWeightDeviation * random.normal(); });
    std::vector<std::uint32_t> byFrequency(features);
    std::iota(byFrequency.begin(), byFrequency.end(), 0);
    std::vector<std::uint32_t> columns(byFrequency.begin(), byFrequency.begin() + std::ptrdiff_t(nonZeros));
    random.shuffle(byFrequency);

    Table table{.shape = {.channels = static_cast<std::int64_t>(features)}, .classNames = {"-1", "1"}};
    Table::Sparse cells;
    reserveOnHugePages(cells.columns, nonZeros < features ? rows * nonZeros : 0);
    reserveOnHugePages(cells.values, rows * nonZeros);
    cells.values.resize(rows * nonZeros);
    for (std::size_t row = 0; row < rows; ++row) {
        if (nonZeros < features) {
            drawColumns(byFrequency, random, columns);
            cells.columns.insert(cells.columns.end(), columns.begin(), columns.end());
            cells.starts.push_back(cells.columns.size());
        }
        const auto values = std::span(cells.values).subspan(row * nonZeros, nonZeros);
        drawUnitVector(random, values);
        double margin = 0;
        for (std::size_t i = 0; i < nonZeros; ++i) {
            margin += values[i] * hidden[columns[i]];
        }
        table.labels.push_back(random.uniform() * (1 + std::exp(-margin)) < 1 ? 1 : 0);
    }
    if (nonZeros < features) {
        table.cells = std::move(cells);
    } else {
        table.cells = std::move(cells.values);
    }
    return table;
}

} // namespace paceline
