#include "experiment/options/sections.h"
#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/keys.h"

// FedDyn (Acar et al., 2021). Each client's loss is tilted by its last gradient gᵢ, so that all have their minimum
// where the mean of the losses has it.
namespace paceline {
namespace {

constexpr RealKey dynAlphaKey{"federated.dyn_alpha"};

/// The local gradient gains α(xᵢ − x) − gᵢ, and then gᵢ −= αΔᵢ.
class DynamicClient final : public ClientRule {
public:
    explicit DynamicClient(const Experiment& experiment) : alpha_(experiment[dynAlphaKey]) {}

    [[nodiscard]] Correction correction(const ClientRound& round) const override {
        Correction correction{alpha_, Floats(round.start.size())};
        addScaled(correction.offset, round.start, -alpha_);
        addScaled(correction.offset, round.vectorIn(round.state, "gradient"), -1);
        return correction;
    }

    void finish(const ClientRound& round, const Floats& /*change*/, Uplink& uplink) const override {
        // By what the server receives, so that its h stays the mean of all gᵢ under compression.
        Floats gradient = round.vectorIn(round.state, "gradient");
        addScaled(gradient, uplink.receivedChange(), -alpha_);
        Archive::saving(round.state).field("gradient", gradient);
    }

private:
    double alpha_;
};

/// h −= α·ΣΔᵢ/N, and the step is Δ − h/α.
class DynamicServer final : public ServerRule {
public:
    DynamicServer(const Experiment& experiment, std::size_t parameters)
        : ServerRule(experiment, parameters), alpha_(experiment[dynAlphaKey]),
          clients_(experiment.number(keys::federated::clients)), meanGradient_(parameters) {}

    void step(std::span<float> parameters, Aggregate& round) override {
        addScaled(meanGradient_, round.change, -alpha_ * round.clients / clients_);
        addScaled(round.change, meanGradient_, -1 / alpha_);
        ServerRule::step(parameters, round);
    }

    void persist(const Archive& archive) override {
        ServerRule::persist(archive);
        archive.field("mean_gradient", meanGradient_);
    }

private:
    double alpha_;
    double clients_;
    Floats meanGradient_;
};

} // namespace

Algorithm fedDyn() {
    return {.name = "feddyn",
            .label = Text::tr("FedDyn"),
            .clientOptions = {{.handle = dynAlphaKey,
                               .label = Text::tr("FedDyn α"),
                               .help = Text::tr("How hard FedDyn pulls a client back towards the server's weights."),
                               .range = Range::between(1e-9, 1e6),
                               .fallback = 0.01}},
            // With other weights, h would not be the mean of the gᵢ.
            .overrides = {.defaults = {{keys::federated::weighting, "uniform"}},
                          .applies = {{keys::federated::weighting, always(false)}}},
            .clientVectors = 1,
            .makeClient = Algorithm::clientRule<DynamicClient>,
            .makeServer = Algorithm::serverRule<DynamicServer>};
}

} // namespace paceline
