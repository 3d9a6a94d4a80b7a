#pragma once

#include "learning/search/rate_search.h"
#include "tests/support/scratch.h"

#include <cmath>

namespace paceline::test {

using Landscape = std::function<double(const Order&)>;

/// Lowest at the rate 0.04, and always below the first loss.
inline double bowl(const Order& order) {
    return order.action == Action::Start ? 10 : 0.5 + std::min(std::pow(std::log2(order.rate / 0.04), 2) / 2, 9.0);
}

struct Trace {
    std::vector<Stage> stages;
    std::vector<std::vector<Trial>> trials;
    std::vector<double> chosen;
    std::vector<double> keptRates;
    std::map<Action, std::int64_t> counts;
    std::int64_t forecastSteps = 0;
    bool deliversBest = false;

    [[nodiscard]] std::int64_t computed() { return counts[Action::Step] + counts[Action::TrialStep]; }
};

struct Driving {
    TaskFacts facts;
    /// Rebuilds the search from its snapshot before every order.
    bool restores = false;
    Snapshot start;
};

inline Trace drive(const std::vector<std::string>& assignments, std::int64_t budget, const Landscape& loss = bowl,
                   const Driving& how = {}) {
    const Experiment experiment = experimentWith(assignments);
    auto search = makeRateSearch(experiment, budget, how.facts);
    if (!how.start.empty()) {
        restore(*search, how.start);
    }
    Trace trace{.keptRates = std::vector<double>(search->keptSteps()), .forecastSteps = search->stepsLeft()};
    for (Order order = search->ask(); order.action != Action::Finish; order = search->ask()) {
        ++trace.counts[order.action];
        if (order.action == Action::Choose) {
            trace.stages.push_back(search->stage());
            trace.trials.push_back(search->trials());
            trace.chosen.push_back(order.rate);
        }
        search->tell(loss(order));
        trace.keptRates.resize(search->keptSteps(), order.rate);
        if (how.restores) {
            const Snapshot snapshot = snapshotOf(*search);
            search = makeRateSearch(experiment, budget, how.facts);
            restore(*search, snapshot);
        }
    }
    trace.deliversBest = search->ask().include;
    return trace;
}

} // namespace paceline::test
