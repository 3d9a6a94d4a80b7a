#include "methods/federated/round_server.h"

#include "base/error.h"
#include "updates/path/robust_aggregation.h"

#include <cmath>

namespace paceline {

std::unique_ptr<Aggregation> makeAggregation(const Experiment& experiment) {
    const Defence defence = Defence::of(experiment);
    return defence.rule == AggregationRule::Mean ? makeWeightedMean(algorithmOf(experiment).averagesPerStep)
                                                 : makeRobustAggregation(defence);
}

RoundServer::RoundServer(const Experiment& experiment, Floats weights, std::int64_t parameterCount,
                         std::unique_ptr<Aggregation> aggregation)
    : algorithm_(algorithmOf(experiment)), parameterCount_(parameterCount), weights_(std::move(weights)),
      path_(experiment), aggregation_(aggregation ? std::move(aggregation) : makeAggregation(experiment)),
      rule_(algorithm_.makeServer(experiment, parameterCount_)) {}

bool RoundServer::add(const ClientUpdate& sent, double weight, double discount) {
    const auto isSent = [&sent](const std::string& name) { return sent.vectors.contains(name); };
    if (!sent.change || !sent.buffers || sent.buffers->size() != (weights_.size() - parameterCount_) * sizeof(float) ||
        !std::ranges::all_of(algorithm_.sends, isSent)) {
        throw Error(Text::tr("The update of client %1 does not fit the model.").arg(sent.client));
    }
    const std::span<const float> buffers = valuesIn<float>(*sent.buffers);
    Update update{.weight = weight,
                  .effectiveSteps = sent.effectiveSteps,
                  .change = path_.receive(sent.change, parameterCount_),
                  .buffers = {buffers.begin(), buffers.end()},
                  .client = sent.client,
                  .loss = sent.scores.loss};
    if (discount != 1) {
        addScaled(update.change, update.change, discount - 1);
    }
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

std::optional<Aggregate> RoundServer::finishRound(std::int64_t round) {
    std::optional<Aggregate> aggregate = aggregation_->finish(round);
    if (aggregate) {
        rule_->step(std::span(weights_).first(parameterCount_), *aggregate);
        // Buffers are averaged whatever the rule, so a variance can never turn negative.
        std::ranges::copy(aggregate->buffers, std::span(weights_).subspan(parameterCount_).begin());
    }
    return aggregate;
}

void RoundServer::persist(const Archive& archive) {
    archive.field("weights", weights_);
    rule_->persist(archive);
    aggregation_->persist(archive.scope("aggregation"));
}

} // namespace paceline
