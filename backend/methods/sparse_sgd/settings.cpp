#include "methods/sparse_sgd/settings.h"

#include <cmath>

namespace paceline::sparse {

Settings Settings::of(const Experiment& experiment, std::size_t rows) {
    const double l2 = experiment.has(keys::sparse::l2) ? experiment[keys::sparse::l2] : 1 / static_cast<double>(rows);
    // With this shift the decaying rate starts at sparse.lr.
    const double usualTau = l2 > 0 ? 1 / l2 : static_cast<double>(rows);
    return {.rows = static_cast<std::int64_t>(rows),
            .epochs = experiment[keys::sparse::epochs],
            .rate = experiment[keys::sparse::rate],
            .lr = experiment[keys::sparse::lr],
            .tau = experiment.has(keys::sparse::tau) ? experiment[keys::sparse::tau] : usualTau,
            .epochDecay = experiment[keys::sparse::epochDecay],
            .l2 = l2,
            .estimate = experiment[keys::sparse::estimate],
            .shuffle = experiment[keys::sparse::shuffle],
            .initStd = experiment[keys::sparse::initStd],
            .seed = static_cast<std::uint64_t>(experiment[keys::seed]),
            .threads = static_cast<int>(experiment[keys::threads]),
            .lockFree = experiment[keys::threads] > 1,
            .compression = Compression::of(experiment)};
}

double Settings::rateAt(std::int64_t step) const {
    const auto t = static_cast<double>(step);
    switch (rate) {
    case Rate::Constant: return lr;
    case Rate::EpochDecay: return lr * std::pow(epochDecay, std::floor(t / static_cast<double>(rows)));
    case Rate::Decay: return lr / (l2 * (t + tau));
    default: return lr / (1 + lr * l2 * t);
    }
}

double Settings::averagingAt(std::int64_t step) const {
    // The weight of this step over the sum of the weights so far.
    const auto t = static_cast<double>(step);
    switch (estimate) {
    case Estimate::Final: return 1;
    case Estimate::Mean: return 1 / (t + 1);
    case Estimate::Linear: return 2 * (t + tau) / ((1 + t) * (t + 2 * tau));
    default: return 6 * (t + tau) * (t + tau) / ((1 + t) * (6 * tau * tau + t + 6 * tau * t + 2 * t * t));
    }
}

} // namespace paceline::sparse
