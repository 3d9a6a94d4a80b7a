#include "methods/sparse_sgd/objective.h"

#include "methods/sparse_sgd/kernels.h"

#include <algorithm>
#include <numeric>

namespace paceline::sparse {

Fit measureFit(const Examples& examples, std::span<const double> weights, double l2, std::span<double> gradient) {
    const auto rows = static_cast<double>(examples.size());
    std::ranges::transform(weights.first(gradient.size()), gradient.begin(), [l2](double w) { return l2 * w; });
    Fit fit;
    for (const Example& row : examples.rows()) {
        const double score = dot(row, weights.data());
        const double margin = row.sign * score;
        // log(1 + e^−margin), in a form that cannot overflow.
        fit.loss += std::max(-margin, 0.0) + std::log1p(std::exp(-std::abs(margin)));
        fit.accuracy += (score > 0) == (row.sign > 0) ? 1 : 0;
        if (!gradient.empty()) {
            addRow(gradient.data(), row, -pullOf(row, score) / rows);
        }
    }
    fit.loss /= rows;
    fit.accuracy /= rows;
    fit.objective = fit.loss + l2 / 2 * std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
    return fit;
}

} // namespace paceline::sparse
