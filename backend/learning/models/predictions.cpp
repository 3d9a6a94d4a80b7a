#include "learning/models/predictions.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace paceline {
namespace {

double logSumExp(std::span<const float> logits) {
    const double highest = std::ranges::max(logits);
    double sum = 0;
    for (const float logit : logits) {
        sum += std::exp(logit - highest);
    }
    return highest + std::log(sum);
}

/// The chance that a positive row outranks a negative one, ties counting half. NaN without both kinds.
double areaUnderCurve(std::vector<std::pair<double, bool>>& scored) {
    std::ranges::sort(scored);
    double positives = 0;
    double negatives = 0;
    double wins = 0;
    for (auto tie = scored.begin(); tie != scored.end();) {
        const auto end = std::find_if(tie, scored.end(), [&](const auto& other) { return other.first != tie->first; });
        const auto tiedPositives =
            static_cast<double>(std::count_if(tie, end, [](const auto& row) { return row.second; }));
        const double tiedNegatives = static_cast<double>(end - tie) - tiedPositives;
        wins += tiedPositives * (negatives + tiedNegatives / 2);
        positives += tiedPositives;
        negatives += tiedNegatives;
        tie = end;
    }
    return wins / (positives * negatives);
}

/// Leaves out the NaNs, which stand for classes that do not occur.
double meanOfNumbers(const std::vector<double>& values) {
    double sum = 0;
    double count = 0;
    for (const double value : values) {
        sum += std::isnan(value) ? 0 : value;
        count += std::isnan(value) ? 0 : 1;
    }
    return sum / count;
}

} // namespace

int Predictions::predicted(std::size_t index) const {
    const auto values = row(index);
    const bool hasNan = std::ranges::any_of(values, [](float logit) { return std::isnan(logit); });
    return hasNan ? -1 : static_cast<int>(std::ranges::max_element(values) - values.begin());
}

std::vector<double> Predictions::probabilities(std::size_t index) const {
    const double normaliser = logSumExp(row(index));
    std::vector<double> result(classes);
    std::ranges::transform(row(index), result.begin(),
                           [normaliser](float logit) { return std::exp(logit - normaliser); });
    return result;
}

double Predictions::loss() const {
    if (everyCharacter) {
        return everyCharacter->loss / everyCharacter->count;
    }
    double sum = 0;
    for (std::size_t i = 0; i < rows(); ++i) {
        sum += isRegression() ? std::pow(double{logits[i]} - targets[i], 2) : logSumExp(row(i)) - row(i)[labels[i]];
    }
    return sum / static_cast<double>(rows());
}

double Predictions::lossWithSlopes(std::span<float> slopes) const {
    const float share = 1 / static_cast<float>(rows());
    if (isRegression()) {
        std::ranges::transform(logits, targets, slopes.begin(),
                               [share](float logit, float target) { return 2 * share * (logit - target); });
        return loss();
    }
    double sum = 0;
    for (std::size_t i = 0; i < rows(); ++i) {
        const std::span<float> out = slopes.subspan(i * classes, classes);
        const float highest = std::ranges::max(row(i));
        std::ranges::transform(row(i), out.begin(), [highest](float logit) { return std::exp(logit - highest); });
        const double total = std::accumulate(out.begin(), out.end(), 0.0);
        sum += std::log(total) + highest - row(i)[labels[i]];
        for (float& slope : out) {
            slope *= static_cast<float>(share / total);
        }
        out[labels[i]] -= share;
    }
    return sum / static_cast<double>(rows());
}

double Predictions::accuracy() const {
    if (everyCharacter) {
        return everyCharacter->right / everyCharacter->count;
    }
    if (isRegression()) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    double right = 0;
    for (std::size_t i = 0; i < rows(); ++i) {
        right += predicted(i) == labels[i] ? 1 : 0;
    }
    return right / static_cast<double>(rows());
}

double Predictions::balancedAccuracy() const {
    std::vector<double> recall(classes);
    std::vector<double> count(classes);
    for (std::size_t i = 0; i < rows(); ++i) {
        recall[labels[i]] += predicted(i) == labels[i] ? 1 : 0;
        ++count[labels[i]];
    }
    std::ranges::transform(recall, count, recall.begin(), std::divides());
    return meanOfNumbers(recall);
}

double Predictions::auc() const {
    std::vector<double> normalisers(rows());
    for (std::size_t i = 0; i < rows(); ++i) {
        normalisers[i] = logSumExp(row(i));
        if (!std::isfinite(normalisers[i])) {
            return std::numeric_limits<double>::quiet_NaN();
        }
    }
    std::vector<double> areas(classes);
    std::vector<std::pair<double, bool>> scored(rows());
    for (int c = 0; c < classes; ++c) {
        for (std::size_t i = 0; i < rows(); ++i) {
            scored[i] = {row(i)[c] - normalisers[i], labels[i] == c};
        }
        areas[c] = areaUnderCurve(scored);
    }
    return meanOfNumbers(areas);
}

double Predictions::metric(std::string_view name) const {
    if (name == "accuracy") {
        return accuracy();
    }
    return name == "auc" ? auc() : balancedAccuracy();
}

std::vector<std::pair<std::string, double>> Predictions::scores(const std::string& chosen) const {
    const double meanLoss = loss();
    if (!isRegression()) {
        std::vector<std::pair<std::string, double>> result = {{"loss", meanLoss}, {"accuracy", accuracy()}};
        if (chosen != "accuracy") {
            result.emplace_back(chosen, metric(chosen));
        }
        return result;
    }
    const auto count = static_cast<double>(rows());
    const double mean = std::accumulate(targets.begin(), targets.end(), 0.0) / count;
    double absolute = 0;
    double spread = 0;
    for (std::size_t i = 0; i < rows(); ++i) {
        absolute += std::abs(double{logits[i]} - targets[i]);
        spread += std::pow(targets[i] - mean, 2);
    }
    // Targets that are all alike have no variance, so that of the training rows stands in.
    return {{"loss", meanLoss},
            {"rmse", std::sqrt(meanLoss) * targetDeviation},
            {"mae", absolute / count * targetDeviation},
            {"r2", 1 - meanLoss / (spread > 0 ? spread / count : 1)}};
}

} // namespace paceline
