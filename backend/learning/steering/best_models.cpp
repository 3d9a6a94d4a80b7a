#include "learning/steering/best_models.h"

#include <cmath>

namespace paceline {
namespace {

/// Their mean has a third of the noise that a high rate leaves in the weights, which the cool-down would remove.
constexpr int weightsInMean = 3;

/// The best of many noisy scores is often only lucky, so it must win by a standard error of the difference.
double marginBetween(const Predictions& first, const Predictions& second) {
    if (first.isRegression() || first.everyCharacter) {
        return 0;
    }
    double disagreements = 0;
    for (std::size_t row = 0; row < first.rows(); ++row) {
        const int label = first.labels[row];
        disagreements += (first.predicted(row) == label) != (second.predicted(row) == label) ? 1 : 0;
    }
    constexpr double widest = 0.0201;
    return std::min(std::sqrt(disagreements) / static_cast<double>(first.rows()), widest);
}

} // namespace

FlatVector weightsFor(const Problem& model, const Bytes& weights) {
    FlatVector copy = model.weights().zerosLike();
    copy.assign(valuesIn<float>(weights));
    return copy;
}

void BestModels::offer(const Problem& model, double score, std::int64_t step) {
    if (score > best_.score) {
        best_ = {score, step, shareValues<float>(model.weights().toHost())};
    }
    if (!averages_ || step == 0) {
        return;
    }
    const FlatVector mean = mean_ ? weightsFor(model, *mean_) : model.weights().zerosLike();
    mean.moveTowards(model.weights(), 1.0 / ++averaged_);
    mean_ = shareValues<float>(mean.toHost());
    if (averaged_ == weightsInMean) {
        if (const double own = model.predict(rows_, mean).scores(metric_).back().second; own > bestMean_.score) {
            bestMean_ = {own, step, mean_};
        }
        mean_ = nullptr;
        averaged_ = 0;
    }
}

const BestModels::Candidate* BestModels::betterThan(const Problem& model) const {
    const Candidate* winner = nullptr;
    Predictions held = model.predict(rows_);
    for (const Candidate* candidate : {&bestMean_, &best_}) {
        const double score = held.scores(metric_).back().second;
        if (!candidate->weights || candidate->score <= score) {
            continue;
        }
        Predictions own = model.predict(rows_, weightsFor(model, *candidate->weights));
        if (std::isnan(score) || candidate->score > score + marginBetween(own, held)) {
            winner = candidate;
            held = std::move(own);
        }
    }
    return winner;
}

void BestModels::persist(const Archive& archive) {
    archive.field("best_step", best_.step);
    archive.field("best_score", best_.score);
    archive.field("best_weights", best_.weights);
    archive.field("best_mean_step", bestMean_.step);
    archive.field("best_mean_score", bestMean_.score);
    archive.field("best_mean_weights", bestMean_.weights);
    archive.field("mean", mean_);
    archive.field("averaged", averaged_);
}

} // namespace paceline
