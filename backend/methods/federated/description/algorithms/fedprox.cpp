#include "methods/federated/description/algorithm.h"

namespace paceline {
namespace {

constexpr RealKey muKey{"federated.mu"};

/// The local gradient gains μ(xᵢ − x).
class ProximalClient final : public ClientRule {
public:
    explicit ProximalClient(const Experiment& experiment) : mu_(experiment[muKey]) {}

    [[nodiscard]] Correction correction(const ClientRound& round) const override {
        if (mu_ == 0) {
            return {};
        }
        Correction correction{mu_, Floats(round.start.size())};
        addScaled(correction.offset, round.start, -mu_);
        return correction;
    }

private:
    double mu_;
};

} // namespace

Algorithm fedProx() {
    return {.name = "fedprox",
            .label = Text::tr("FedProx"),
            .clientOptions = {{.handle = muKey,
                               .label = Text::tr("Proximal μ"),
                               .help = Text::tr("How hard FedProx pulls a client back towards the server's weights."),
                               .range = Range::between(0, 1e6),
                               .fallback = 0.01}},
            .makeClient = Algorithm::clientRule<ProximalClient>};
}

} // namespace paceline
