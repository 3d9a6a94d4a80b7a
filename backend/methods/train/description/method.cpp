#include "experiment/options/sections.h"

namespace paceline {

Method trainMethod() {
    // The matrix products of these models are too small to share, and idle threads spin.
    const auto threads = [](const Experiment& e) {
        return e.isOneOf(keys::model::kind, {ModelKind::Linear, ModelKind::Mlp, ModelKind::LeNet}) ? 1 : usualThreads();
    };
    const auto schedule = [](const Experiment& e) {
        if (e[keys::optimizer::kind] == OptimizerKind::Prodigy) {
            return std::string("cosine");
        }
        return std::string(isScheduleFree(e) ? "constant" : "search");
    };
    return {.name = "train",
            .label = Text::tr("Train one model"),
            .isSteered = true,
            .sharesBatches = true,
            .overrides = {.defaults = {{keys::threads, threads}, {keys::schedule::kind, schedule}}},
            .results = scoresWith({{"steps"}, {"total_steps"}})};
}

} // namespace paceline
