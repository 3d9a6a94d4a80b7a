#include "data/prepare/batches.h"
#include "methods/ensemble/description/keys.h"
#include "methods/ensemble/logit_stack.h"
#include "methods/ensemble/rule.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

/// Class c's logit is Σₖ weight(k, c) · logit(k, c).
class WeightedSum final : public Rule {
public:
    explicit WeightedSum(std::vector<double> weights) : weights_(std::move(weights)) {}

    [[nodiscard]] Predictions predict(const Split& stacked) const override {
        const std::size_t classes = stacked.table->classNames.size();
        Predictions result{static_cast<int>(classes), std::vector<float>(stacked.size() * classes), stacked.labels()};
        for (std::size_t row = 0; row < stacked.size(); ++row) {
            const std::span<const float> logits = logitsOf(stacked, row);
            for (std::size_t start = 0; start < logits.size(); start += classes) {
                for (std::size_t c = 0; c < classes; ++c) {
                    result.logits[row * classes + c] += static_cast<float>(weights_[start + c] * logits[start + c]);
                }
            }
        }
        return result;
    }

private:
    std::vector<double> weights_;
};

/// Takes each client's vote as independent evidence: class c scores Σₖ log P(k votes as it did | c).
class Voting final : public Rule {
public:
    explicit Voting(const Split& proxy)
        : classes_(proxy.table->classNames.size()), clients_(proxy.table->shape.channels / classes_),
          logChances_(clients_ * classes_ * classes_, 1) { // Laplace smoothing: every vote was seen once.
        std::vector<float> totals(classes_, static_cast<float>(classes_));
        const std::vector<std::int32_t> labels = proxy.labels();
        for (std::size_t row = 0; row < proxy.size(); ++row) {
            ++totals[labels[row]];
            for (std::size_t client = 0; client < clients_; ++client) {
                ++logChances_[voteOf(logitsOf(proxy, row), client) + labels[row]];
            }
        }
        for (std::size_t i = 0; i < logChances_.size(); ++i) {
            logChances_[i] = std::log(logChances_[i] / totals[i % classes_]);
        }
    }

    [[nodiscard]] Predictions predict(const Split& stacked) const override {
        Predictions result{static_cast<int>(classes_), std::vector<float>(stacked.size() * classes_), stacked.labels()};
        for (std::size_t row = 0; row < stacked.size(); ++row) {
            for (std::size_t client = 0; client < clients_; ++client) {
                const std::size_t vote = voteOf(logitsOf(stacked, row), client);
                for (std::size_t c = 0; c < classes_; ++c) {
                    result.logits[row * classes_ + c] += logChances_[vote + c];
                }
            }
        }
        return result;
    }

private:
    /// Where the chances of the client's vote start in logChances_.
    [[nodiscard]] std::size_t voteOf(std::span<const float> logits, std::size_t client) const {
        return (std::ranges::max_element(logits.subspan(client * classes_, classes_)) - logits.begin()) * classes_;
    }

    std::size_t classes_;
    std::size_t clients_;
    /// By client, vote and true class.
    std::vector<float> logChances_;
};

std::unique_ptr<Rule> weighByClient(const std::vector<double>& clientWeights, std::size_t classes) {
    std::vector<double> weights;
    for (const double weight : clientWeights) {
        weights.insert(weights.end(), classes, weight);
    }
    return std::make_unique<WeightedSum>(std::move(weights));
}

/// Of the mean cross-entropy on `batch`, by each client's weight.
std::vector<double> clientWeightGradient(const std::vector<double>& weights, const Split& batch) {
    const std::size_t classes = batch.table->classNames.size();
    const Predictions combined = weighByClient(weights, classes)->predict(batch);
    std::vector<double> gradient(weights.size());
    for (std::size_t row = 0; row < batch.size(); ++row) {
        std::vector<double> error = combined.probabilities(row);
        error[combined.labels[row]] -= 1;
        const std::span<const float> logits = logitsOf(batch, row);
        for (std::size_t client = 0; client < gradient.size(); ++client) {
            for (std::size_t c = 0; c < classes; ++c) {
                gradient[client] += error[c] * logits[client * classes + c] / static_cast<double>(batch.size());
            }
        }
    }
    return gradient;
}

} // namespace

std::unique_ptr<Rule> makeAveraging(std::size_t clients, std::size_t classes) {
    return weighByClient(std::vector<double>(clients, 1 / static_cast<double>(clients)), classes);
}

std::unique_ptr<Rule> makeWeightedAveraging(const std::vector<std::vector<std::int64_t>>& labelCounts) {
    std::vector<double> totals(labelCounts.front().size());
    for (const auto& counts : labelCounts) {
        std::ranges::transform(totals, counts, totals.begin(), std::plus());
    }
    std::vector<double> weights;
    for (const auto& counts : labelCounts) {
        std::ranges::transform(counts, totals, std::back_inserter(weights),
                               [](double count, double total) { return count / std::max(total, 1.0); });
    }
    return std::make_unique<WeightedSum>(std::move(weights));
}

std::unique_ptr<Rule> makeVoting(const Split& proxy) {
    return std::make_unique<Voting>(proxy);
}

std::unique_ptr<Rule> makeLinearRule(const Experiment& experiment, const Split& proxy) {
    const std::size_t classes = proxy.table->classNames.size();
    const std::size_t clients = proxy.table->shape.channels / classes;
    const std::int64_t steps = experiment[keys::ensemble::pooledSteps];
    // Adam from the plain average, at a rate in proportion to the weights that falls to zero.
    std::vector<double> weights(clients, 1 / static_cast<double>(clients));
    std::vector<double> mean(clients);
    std::vector<double> square(clients);
    const double topRate = 0.1 / static_cast<double>(clients);
    Batches batches(proxy.rows, 128, Batches::Remainder::Skip, experiment[keys::seed]);
    for (std::int64_t step = 0; step < steps; ++step) {
        const std::span<const RowIndex> rows = batches.at(step);
        const std::vector<double> gradient = clientWeightGradient(weights, {proxy.table, {rows.begin(), rows.end()}});
        const double correction = std::sqrt(1 - std::pow(0.999, step + 1)) / (1 - std::pow(0.9, step + 1));
        const double rate = topRate * correction * static_cast<double>(steps - step) / static_cast<double>(steps);
        for (std::size_t k = 0; k < clients; ++k) {
            mean[k] = std::lerp(gradient[k], mean[k], 0.9);
            square[k] = std::lerp(gradient[k] * gradient[k], square[k], 0.999);
            weights[k] -= rate * mean[k] / (std::sqrt(square[k]) + 1e-8);
        }
    }
    return weighByClient(weights, classes);
}

} // namespace paceline
