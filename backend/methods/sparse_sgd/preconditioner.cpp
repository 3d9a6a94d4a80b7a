#include "methods/sparse_sgd/preconditioner.h"

#include <algorithm>
#include <cmath>

namespace paceline::sparse {

std::vector<float> featureScales(const Examples& examples) {
    struct Feature {
        /// The mean square of the cells that are not zero, and their number.
        double size = 0;
        double cells = 0;
    };
    std::vector<Feature> features(examples.features());
    double squares = 0;
    for (const Example& row : examples.rows()) {
        for (std::uint32_t i = 0; i < row.size; ++i) {
            Feature& feature = features[row.columns == nullptr ? i : row.columns[i]];
            const double square = double{row.values[i]} * row.values[i];
            feature.size += square;
            feature.cells += square > 0 ? 1 : 0;
            squares += square;
        }
    }
    auto room = static_cast<double>(examples.size());
    if (squares <= 1.1 * room) {
        return {};
    }
    std::vector<Feature> used;
    double cells = 0;
    for (Feature& feature : features) {
        if (feature.cells > 0) {
            feature.size /= feature.cells;
            cells += used.emplace_back(feature).cells;
        }
    }
    // The smallest features take the room that they need, and the rest share what is left.
    std::ranges::stable_sort(used, {}, &Feature::size);
    for (auto small = used.begin(); small->size * cells < room; ++small) {
        room -= small->size * small->cells;
        cells -= small->cells;
    }
    std::vector<float> scales(features.size());
    std::ranges::transform(features, scales.begin(), [common = room / cells](const Feature& feature) {
        return static_cast<float>(feature.size > common ? std::sqrt(common / feature.size) : 1);
    });
    return scales;
}

} // namespace paceline::sparse
