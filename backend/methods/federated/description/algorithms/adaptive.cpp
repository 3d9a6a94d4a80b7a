#include "experiment/options/sections.h"
#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/keys.h"

#include <cmath>

namespace paceline {
namespace {

constexpr RealKey beta1Key{"federated.beta1"};
constexpr RealKey beta2Key{"federated.beta2"};
constexpr RealKey tauKey{"federated.tau"};

/// The server's step of Reddi et al. (2021), which has no correction of the moments' bias.
template <bool isYogi>
class AdaptiveServer final : public ServerRule {
public:
    AdaptiveServer(const Experiment& experiment, std::size_t parameters)
        : ServerRule(experiment, 0), beta1_(experiment[beta1Key]), beta2_(experiment[beta2Key]),
          tau_(experiment[tauKey]), first_(parameters), second_(parameters) {}

    void step(std::span<float> parameters, Aggregate& round) override {
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const float square = round.change[i] * round.change[i];
            const float gap = square - second_[i];
            first_[i] += (1 - beta1_) * (round.change[i] - first_[i]);
            second_[i] += (1 - beta2_) * (isYogi ? square * static_cast<float>((gap > 0) - (gap < 0)) : gap);
            parameters[i] += rate_ * first_[i] / (std::sqrt(second_[i]) + tau_);
        }
    }

    void persist(const Archive& archive) override {
        archive.field("first", first_);
        archive.field("second", second_);
    }

private:
    float beta1_;
    float beta2_;
    float tau_;
    Floats first_;
    Floats second_;
};

template <bool isYogi>
Algorithm adaptiveAlgorithm(const char* name, const Text& label) {
    return {.name = name,
            .label = label,
            .serverOptions =
                {
                    {.handle = beta1Key,
                     .label = Text::tr("Server β₁"),
                     .help = Text::tr("Decay of the server's running mean of the update."),
                     .range = Range::belowOne(),
                     .fallback = 0.9},
                    {.handle = beta2Key,
                     .label = Text::tr("Server β₂"),
                     .help = Text::tr("Decay of the server's running size of the update."),
                     .range = Range::belowOne(),
                     .fallback = 0.99},
                    {.handle = tauKey,
                     .label = Text::tr("Server τ"),
                     .help = Text::tr(
                         "Keeps the server's divisor away from zero. The smaller it is, the more the server adapts."),
                     .range = Range::positive(),
                     .fallback = 1e-3},
                },
            .overrides = {.defaults = {{keys::federated::serverLr, 0.01}},
                          .applies = {{keys::federated::serverMomentum, always(false)}}},
            .makeServer = Algorithm::serverRule<AdaptiveServer<isYogi>>};
}

} // namespace

Algorithm fedAdam() {
    return adaptiveAlgorithm<false>("fedadam", Text::tr("FedAdam"));
}

Algorithm fedYogi() {
    return adaptiveAlgorithm<true>("fedyogi", Text::tr("FedYogi"));
}

Experiment asFedAdamRun(const Experiment& settings) {
    return settings.with({{"method", std::string("federated")}, {"federated.algorithm", std::string("fedadam")}});
}

} // namespace paceline
