#include "data/prepare/baseline.h"

#include "data/prepare/partition.h"
#include "data/prepare/scaling.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

double meanTarget(const Split& rows) {
    double sum = 0;
    for (const RowIndex row : rows.rows) {
        sum += rows.table->targets[row];
    }
    return sum / static_cast<double>(rows.size());
}

} // namespace

Baseline Baseline::of(const Dataset& data) {
    const Split& scored = data.test.empty() ? data.train : data.test;
    const auto rows = static_cast<double>(scored.size());
    if (data.isRegression()) {
        const double mean = data.clientScaling ? data.clientScaling->targetMean : meanTarget(data.train);
        double squares = 0;
        double absolute = 0;
        for (const RowIndex row : scored.rows) {
            squares += std::pow(scored.table->targets[row] - mean, 2);
            absolute += std::abs(scored.table->targets[row] - mean);
        }
        return {.scores = {{"rmse", std::sqrt(squares / rows)}, {"mae", absolute / rows}}};
    }
    const std::vector<std::int64_t> counts = labelCounts(scored);
    // Where the clients' labels stay on their ranks or are private, only those of the test rows are known.
    const std::vector<std::int64_t> known = data.fewestRows > 1 || data.isPrivate ? counts : labelCounts(data.train);
    const auto commonest = std::ranges::max_element(known) - known.begin();
    const auto present = static_cast<double>(std::ssize(counts) - std::ranges::count(counts, 0));
    return {data.classNames()[commonest],
            {{"accuracy", static_cast<double>(counts[commonest]) / rows},
             {"balanced_accuracy", counts[commonest] > 0 ? 1 / present : 0},
             {"auc", 0.5}}};
}

} // namespace paceline
