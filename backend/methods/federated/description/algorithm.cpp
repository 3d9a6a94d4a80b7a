#include "methods/federated/description/algorithm.h"

#include "methods/federated/description/keys.h"

#include <algorithm>

namespace paceline {

Algorithm fedProx();
Algorithm fedAdam();
Algorithm fedYogi();
Algorithm scaffold();
Algorithm fedDyn();
Algorithm ownAlgorithm();
Algorithm fedBuff();

const std::vector<Algorithm>& algorithms() {
    static const std::vector<Algorithm> registry = {
        {.name = "fedavg", .label = Text::tr("FedAvg")},
        fedProx(),
        {.name = "fednova", .label = Text::tr("FedNova"), .averagesPerStep = true},
        fedAdam(),
        fedYogi(),
        scaffold(),
        fedDyn(),
        fedBuff(),
        ownAlgorithm(),
    };
    return registry;
}

const Algorithm& algorithmOf(const Experiment& experiment) {
    return *std::ranges::find(algorithms(), experiment[keys::federated::algorithm], &Algorithm::name);
}

Floats ClientRound::vectorIn(const Snapshot& vectors, const std::string& name) const {
    Floats values(start.size());
    Archive::restoring(vectors).fixedBytes(name, std::as_writable_bytes(std::span(values)));
    return values;
}

ServerRule::ServerRule(const Experiment& experiment, std::size_t parameters)
    : rate_(experiment[keys::federated::serverLr]), momentum_(experiment[keys::federated::serverMomentum]),
      velocity_(momentum_ > 0 ? parameters : 0) {}

void ServerRule::step(std::span<float> parameters, Aggregate& round) {
    for (std::size_t i = 0; i < velocity_.size(); ++i) {
        velocity_[i] = momentum_ * velocity_[i] + round.change[i];
    }
    addScaled(parameters, velocity_.empty() ? round.change : velocity_, rate_);
}

void addScaled(std::span<float> target, std::span<const float> values, double scale) {
    const auto factor = static_cast<float>(scale);
    for (std::size_t i = 0; i < values.size(); ++i) {
        target[i] += factor * values[i];
    }
}

} // namespace paceline
