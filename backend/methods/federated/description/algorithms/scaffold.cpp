#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/keys.h"

namespace paceline {
namespace {

/// The local gradient gains c − cᵢ.
class ScaffoldClient final : public ClientRule {
public:
    explicit ScaffoldClient(const Experiment& /*experiment*/) {}

    [[nodiscard]] Correction correction(const ClientRound& round) const override {
        Correction correction{.offset = round.vectorIn(round.broadcast, "control")};
        addScaled(correction.offset, round.vectorIn(round.state, "control"), -1);
        return correction;
    }

    void finish(const ClientRound& round, const Floats& change, Uplink& uplink) const override {
        // cᵢ⁺ − cᵢ = −c − Δ/(a·lr)
        Floats wanted = round.vectorIn(round.broadcast, "control");
        const auto perStep = static_cast<float>(1 / (round.effectiveSteps * round.rate));
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            wanted[i] = -wanted[i] - perStep * change[i];
        }
        // cᵢ moves by just what the server receives, which keeps c the mean of all cᵢ and needs no error memory.
        Floats control = round.vectorIn(round.state, "control");
        addScaled(control, uplink.send("control_change", wanted), 1);
        Archive::saving(round.state).field("control", control);
    }
};

/// Keeps c, the mean of all clients' cᵢ.
class ScaffoldServer final : public ServerRule {
public:
    ScaffoldServer(const Experiment& experiment, std::size_t parameters)
        : ServerRule(experiment, parameters), clients_(experiment.number(keys::federated::clients)),
          control_(parameters) {}

    [[nodiscard]] Snapshot broadcast() const override { return {{"control", shareValues<float>(control_)}}; }

    void step(std::span<float> parameters, Aggregate& round) override {
        ServerRule::step(parameters, round);
        addScaled(control_, round.sums.at("control_change"), 1 / clients_);
    }

    void persist(const Archive& archive) override {
        ServerRule::persist(archive);
        archive.field("control", control_);
    }

private:
    float clients_;
    Floats control_;
};

Text checkScaffold(const Experiment& experiment) {
    return experiment[keys::optimizer::kind] != OptimizerKind::Sgd
               ? Text::tr("federated.algorithm scaffold needs optimizer.kind sgd, because it reads gradients from the "
                          "steps.")
               : Text();
}

} // namespace

Algorithm scaffold() {
    return {.name = "scaffold",
            .label = Text::tr("SCAFFOLD"),
            .overrides = {.checks = {{keys::federated::algorithm, checkScaffold}}},
            .sends = {"control_change"},
            .clientVectors = 1,
            .makeClient = Algorithm::clientRule<ScaffoldClient>,
            .makeServer = Algorithm::serverRule<ScaffoldServer>};
}

} // namespace paceline
