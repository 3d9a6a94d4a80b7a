#include "methods/federated/round_server.h"

#include "base/error.h"

#include <cmath>

namespace paceline {

RoundServer::RoundServer(const Experiment& experiment, Floats weights, std::int64_t parameterCount)
    : algorithm_(algorithmOf(experiment)), parameterCount_(parameterCount), weights_(std::move(weights)),
      path_(experiment), aggregation_(makeWeightedMean(algorithm_.averagesPerStep)),
      rule_(algorithm_.makeServer(experiment, parameterCount_)) {}

bool RoundServer::add(const ClientUpdate& sent, double weight) {
    const auto isSent = [&sent](const std::string& name) { return sent.vectors.contains(name); };
    if (!sent.change || !sent.buffers || sent.buffers->size() != (weights_.size() - parameterCount_) * sizeof(float) ||
        !std::ranges::all_of(algorithm_.sends, isSent)) {
        throw Error(Text::tr("The update of client %1 does not fit the model.").arg(sent.client));
    }
    const std::span<const float> buffers = valuesIn<float>(*sent.buffers);
    Update update{
        weight, sent.effectiveSteps, path_.receive(sent.change, parameterCount_), {buffers.begin(), buffers.end()}};
    for (const std::string& name : algorithm_.sends) {
        float scale = 1;
        Archive::restoring(sent.scales).field(name, scale);
        Floats& values = update.vectors[name] = path_.receive(sent.vectors.at(name), parameterCount_);
        std::ranges::transform(values, values.begin(), [scale](float value) { return scale * value; });
    }
    if (!std::isfinite(sent.scores.loss) || !isFinite(update)) {
        return false;
    }
    aggregation_->add(std::move(update));
    return true;
}

void RoundServer::finishRound() {
    if (std::optional<Aggregate> round = aggregation_->finish()) {
        rule_->step(std::span(weights_).first(parameterCount_), *round);
        // Buffers are averaged whatever the rule, so a variance can never turn negative.
        std::ranges::copy(round->buffers, std::span(weights_).subspan(parameterCount_).begin());
    }
}

void RoundServer::persist(const Archive& archive) {
    archive.field("weights", weights_);
    rule_->persist(archive);
}

} // namespace paceline
