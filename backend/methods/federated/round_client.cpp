#include "methods/federated/round_client.h"

#include "updates/path/attacks.h"

#include <numeric>

namespace paceline {
namespace {

double dotProduct(const Floats& a, const Floats& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Puts what a rule sends into its client's update.
class UpdateUplink final : public Uplink {
public:
    UpdateUplink(const UpdatePath& path, ClientUpdate& update, std::size_t length, Random& random)
        : path_(path), update_(update), length_(length), random_(random) {}

    [[nodiscard]] Floats receivedChange() const override { return path_.receive(update_.change, length_); }

    Floats send(const std::string& name, const Floats& values) override {
        update_.vectors[name] = path_.send(values, nullptr, random_);
        Floats received = path_.receive(update_.vectors[name], length_);
        if (path_.isNoisy()) {
            // Noise that exceeds the vector would pile up in a rule's state. The best multiple always comes closer.
            const double length = dotProduct(received, received);
            float scale = length > 0 ? static_cast<float>(dotProduct(values, received) / length) : 0;
            Archive::saving(update_.scales).field(name, scale);
            std::ranges::transform(received, received.begin(), [scale](float value) { return scale * value; });
        }
        return received;
    }

private:
    const UpdatePath& path_;
    ClientUpdate& update_;
    std::size_t length_;
    Random& random_;
};

} // namespace

RoundClient::RoundClient(const Experiment& experiment, std::int64_t parameterCount)
    : seed_(experiment[keys::seed]), parameterCount_(parameterCount),
      rule_(algorithmOf(experiment).makeClient(experiment)), attack_(Attack::of(experiment)), path_(experiment),
      momentum_(experiment[keys::optimizer::kind] == OptimizerKind::Sgd ? experiment[keys::optimizer::momentum] : 0),
      nesterov_(experiment[keys::optimizer::nesterov]) {}

ClientRound RoundClient::roundOf(const Assignment& assignment, Snapshot& state) const {
    double carried = 0;
    double effectiveSteps = 0;
    for (std::int64_t step = 0; step < assignment.steps; ++step) {
        carried = momentum_ * carried + 1;
        effectiveSteps += nesterov_ ? 1 + momentum_ * carried : carried;
    }
    return {valuesIn<float>(*assignment.weights).first(parameterCount_), assignment.broadcast, state, assignment.rate,
            effectiveSteps};
}

Correction RoundClient::correction(const Assignment& assignment) const {
    Snapshot state = assignment.state;
    return rule_->correction(roundOf(assignment, state));
}

ClientUpdate RoundClient::answer(const Assignment& assignment, Floats trained) const {
    ClientUpdate update{.client = assignment.client,
                        .buffers = shareValues<float>(std::span(trained).subspan(parameterCount_)),
                        .state = assignment.state};
    const ClientRound round = roundOf(assignment, update.state);
    update.effectiveSteps = round.effectiveSteps;
    Floats change = std::move(trained);
    change.resize(parameterCount_);
    addScaled(change, round.start, -1);
    if (assignment.isHostile) {
        corrupt(change, attack_, Random(seed_, "attack", assignment.client, assignment.round));
    }

    Random random(seed_, "compression", assignment.client, assignment.round);
    update.change = path_.send(change, &update.state, random);
    UpdateUplink uplink(path_, update, parameterCount_, random);
    rule_->finish(round, change, uplink);
    return update;
}

} // namespace paceline
