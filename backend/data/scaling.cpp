#include "data/scaling.h"

#include <cmath>

namespace paceline {

Scaling Scaling::identity(std::size_t channels) {
    return {std::vector<float>(channels, 0), std::vector<float>(channels, 1)};
}

Scaling Scaling::fit(const Split& trainingRows) {
    const Table& table = *trainingRows.table;
    const auto channels = static_cast<std::size_t>(table.shape.channels);
    // Sums are taken about the first pixel, which keeps the variance exact when the mean is large.
    std::vector<float> origin(table.shape.size());
    table.copyRow(trainingRows.rows.front(), origin.data());
    std::vector<double> sums(origin.size());
    std::vector<double> squares(origin.size());
    for (std::size_t i = channels; i < origin.size(); ++i) {
        origin[i] = origin[i - channels];
    }
    std::vector<float> cells(origin.size());
    for (const RowIndex row : trainingRows.rows) {
        table.copyRow(row, cells.data());
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const double offset = double{cells[i]} - origin[i];
            sums[i] += offset;
            squares[i] += offset * offset;
        }
    }
    for (std::size_t i = channels; i < cells.size(); ++i) {
        sums[i % channels] += sums[i];
        squares[i % channels] += squares[i];
    }
    const auto count = static_cast<double>(trainingRows.size() * table.shape.height * table.shape.width);
    Scaling scaling = identity(channels);
    for (std::size_t c = 0; c < channels; ++c) {
        const double variance = squares[c] / count - std::pow(sums[c] / count, 2);
        scaling.mean[c] = static_cast<float>(origin[c] + sums[c] / count);
        scaling.factor[c] = variance > 1e-30 ? static_cast<float>(1 / std::sqrt(variance)) : 1;
    }
    return scaling;
}

void Scaling::apply(std::span<float> cells) const {
    if (mean.size() == 1) { // Grey images, in a form that vectorises.
        const float shift = mean[0];
        const float scale = factor[0];
        for (float& cell : cells) {
            cell = (cell - shift) * scale;
        }
        return;
    }
    for (std::size_t start = 0; start < cells.size(); start += mean.size()) {
        for (std::size_t c = 0; c < mean.size(); ++c) {
            cells[start + c] = (cells[start + c] - mean[c]) * factor[c];
        }
    }
}

} // namespace paceline
