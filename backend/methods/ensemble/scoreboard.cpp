#include "methods/ensemble/scoreboard.h"

#include "methods/ensemble/logit_stack.h"

#include <cmath>

namespace paceline {

void Scoreboard::addClients(ModelSet set, const Split& proxy, const Split& test, const Position& at,
                            EventSink& events) {
    const std::size_t clients = proxy.table->shape.channels / proxy.table->classNames.size();
    Json best;
    double bestOnProxy = -1;
    for (std::size_t client = 0; client < clients; ++client) {
        const double accuracy = predictionsOf(test, client).accuracy();
        events.add({.metric = set == FinalModels ? "client_test_accuracy" : "client_best_test_accuracy",
                    .client = static_cast<int>(client)},
                   {at, accuracy});
        if (const double onProxy = predictionsOf(proxy, client).accuracy(); onProxy > bestOnProxy) {
            bestOnProxy = onProxy;
            best = {{"models", modelSetNames[set]}, {"client", client}, {"test_accuracy", accuracy}};
        }
    }
    if (proxy.empty()) {
        return;
    }
    events.record("best_client", best);
    if (set == FinalModels) {
        results_["best_client"] = best["client"];
        results_["best_client_accuracy"] = best["test_accuracy"];
    }
}

void Scoreboard::addRule(const Entry& entry, const std::string& metric, const Position& at, EventSink& events) {
    const std::string group = entry.set == FinalModels ? "ensemble" : "ensemble_best";
    const double accuracy = entry.test.accuracy();
    if (!std::isfinite(entry.test.loss())) {
        events.log(
            LogLevel::Note,
            Text::tr("The rule %1 diverged, so its accuracy means nothing. Lower optimizer.lr.").arg(entry.rule));
    }
    results_[group][entry.rule] = accuracy;
    results_[group + "_bytes"][entry.rule] = entry.traffic;
    if (metric != "accuracy") {
        results_[group + "_" + metric][entry.rule] = entry.test.metric(metric);
    }
    if (entry.validation.rows() > 0) {
        results_[group + "_validation"][entry.rule] = entry.validation.accuracy();
    }
    // The run's headline is fixed beforehand, so that no test score chooses it.
    if (entry.set == FinalModels && entry.rule == "fens") {
        results_["test_accuracy"] = accuracy;
        results_["test_loss"] = entry.test.loss();
        if (entry.validation.rows() > 0) {
            results_["validation_accuracy"] = entry.validation.accuracy();
            results_["validation_loss"] = entry.validation.loss();
        }
    }
    events.add({group + "_" + entry.rule}, {{at.step, at.totalSteps, at.seconds, entry.traffic}, accuracy});
    events.record("rule", {{"rule", entry.rule},
                           {"models", modelSetNames[entry.set]},
                           {"test_accuracy", accuracy},
                           {"bytes", entry.traffic}});
}

void Scoreboard::persist(const Archive& archive) {
    std::string text = toString(results_);
    archive.field("results", text);
    results_ = Json::parse(text);
}

} // namespace paceline
