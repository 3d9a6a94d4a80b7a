#include "methods/federated/aggregator.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

bool allFinite(std::span<const float> values) {
    // Counted, not searched for, so that the loop vectorises.
    int count = 0;
    for (const float value : values) {
        count += magnitudeOf(value) >= infiniteMagnitude ? 1 : 0;
    }
    return count == 0;
}

void addScaled(std::span<float> sum, std::span<const float> values, double scale) {
    const auto factor = static_cast<float>(scale);
    for (std::size_t i = 0; i < values.size(); ++i) {
        sum[i] += factor * values[i];
    }
}

} // namespace

Aggregator::Aggregator(const Experiment& experiment, std::vector<float> weights, std::int64_t parameterCount)
    : compression_(Compression::of(experiment)), rule_(Rule::Plain),
      normalises_(experiment.text("federated.algorithm") == "fednova"), clients_(experiment.real("federated.clients")),
      rate_(experiment.real("federated.server_lr")), momentum_(experiment.real("federated.server_momentum")),
      beta1_(experiment.real("federated.beta1")), beta2_(experiment.real("federated.beta2")),
      tau_(experiment.real("federated.tau")), parameterCount_(parameterCount), weights_(std::move(weights)),
      sum_(weights_.size()) {
    const std::string algorithm = experiment.text("federated.algorithm");
    if (algorithm == "fedadam" || algorithm == "fedyogi") {
        rule_ = algorithm == "fedadam" ? Rule::Adam : Rule::Yogi;
        second_.resize(parameterCount_);
    }
    first_.resize(rule_ != Rule::Plain || momentum_ > 0 ? parameterCount_ : 0);
    control_.resize(algorithm == "scaffold" ? parameterCount_ : 0);
    controlSum_ = control_;
}

bool Aggregator::add(const ClientUpdate& update, double weight) {
    std::vector<float> change(parameterCount_);
    compression_.addTo(change, *update.change);
    std::vector<float> controlChange(control_.size());
    if (!control_.empty()) {
        compression_.addTo(controlChange, *update.controlChange, update.controlScale);
    }
    const std::span<const float> buffers = valuesIn<float>(*update.buffers);
    if (!std::isfinite(update.scores.loss) || !allFinite(change) || !allFinite(buffers) || !allFinite(controlChange)) {
        return false;
    }
    addScaled(sum_, change, normalises_ ? weight / update.effectiveSteps : weight);
    addScaled(std::span(sum_).subspan(parameterCount_), buffers, weight);
    addScaled(controlSum_, controlChange, 1);
    stepsSum_ += weight * update.effectiveSteps;
    weightSum_ += weight;
    return true;
}

void Aggregator::finishRound() {
    if (weightSum_ == 0) {
        return;
    }
    const auto total = static_cast<float>(weightSum_);
    const float scale = (normalises_ ? static_cast<float>(stepsSum_) / total : 1) / total;
    const std::span<float> change = std::span(sum_).first(parameterCount_);
    std::ranges::transform(change, change.begin(), [scale](float value) { return scale * value; });
    rule_ == Rule::Plain ? stepPlainly(change) : stepAdaptively(change);
    // Buffers are averaged whatever the rule, so a variance can never turn negative.
    for (std::size_t i = parameterCount_; i < weights_.size(); ++i) {
        weights_[i] = sum_[i] / total;
    }
    addScaled(control_, controlSum_, 1 / clients_);
    std::ranges::fill(sum_, 0);
    std::ranges::fill(controlSum_, 0);
    stepsSum_ = weightSum_ = 0;
}

void Aggregator::stepPlainly(std::span<const float> change) {
    for (std::size_t i = 0; i < first_.size(); ++i) {
        first_[i] = momentum_ * first_[i] + change[i];
    }
    addScaled(weights_, first_.empty() ? change : first_, rate_);
}

void Aggregator::stepAdaptively(std::span<const float> change) {
    for (std::size_t i = 0; i < change.size(); ++i) {
        const float square = change[i] * change[i];
        const float gap = square - second_[i];
        first_[i] += (1 - beta1_) * (change[i] - first_[i]);
        second_[i] += (1 - beta2_) * (rule_ == Rule::Adam ? gap : square * static_cast<float>((gap > 0) - (gap < 0)));
        weights_[i] += rate_ * first_[i] / (std::sqrt(second_[i]) + tau_);
    }
}

void Aggregator::persist(const Archive& archive) {
    archive.field("weights", weights_);
    archive.field("first", first_);
    archive.field("second", second_);
    archive.field("control", control_);
}

} // namespace paceline
