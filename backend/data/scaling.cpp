#include "data/scaling.h"

#include "data/moments.h"

namespace paceline {

Scaling Scaling::identity(std::size_t channels) {
    return {std::vector<float>(channels, 0), std::vector<float>(channels, 1)};
}

Scaling Scaling::fit(const Split& trainingRows) {
    return Moments::of(trainingRows).scaling(*trainingRows.table);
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
