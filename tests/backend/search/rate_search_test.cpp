#include "core/random.h"
#include "search/rate_search.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace paceline;
using namespace paceline::test;

namespace {

using Landscape = std::function<double(const Order&)>;

/// Lowest at the rate 0.03, and always below the first loss.
double bowl(const Order& order) {
    return order.action == Action::Start ? 10 : 0.5 + std::pow(std::log(order.rate / 0.03) / 8, 2);
}

struct Trace {
    std::vector<Stage> stages;
    std::vector<std::vector<Trial>> trials;
    std::vector<double> chosen;
    std::vector<double> keptRates;
    std::map<Action, std::int64_t> counts;
    std::int64_t forecastSteps = 0;

    [[nodiscard]] std::int64_t computed() { return counts[Action::Step] + counts[Action::TrialStep]; }
};

/// With `restoring`, the search is rebuilt from its snapshot before every order.
Trace drive(const std::vector<std::string>& assignments, std::int64_t budget, const Landscape& loss = bowl,
            bool restoring = false) {
    const SearchSettings settings(experimentWith(assignments), budget);
    RateSearch search(settings);
    Trace trace{.forecastSteps = search.stepsLeft()};
    for (Order order = search.ask(); order.action != Action::Finish; order = search.ask()) {
        ++trace.counts[order.action];
        if (order.action == Action::Choose) {
            trace.stages.push_back(search.stage());
            trace.trials.push_back(search.trials());
            trace.chosen.push_back(order.rate);
        }
        search.tell(loss(order));
        trace.keptRates.resize(search.keptSteps(), order.rate);
        if (restoring) {
            const Snapshot snapshot = snapshotOf(search);
            search = RateSearch(settings);
            restore(search, snapshot);
        }
    }
    return trace;
}

} // namespace

class RateSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void autolrsHasThePublishedStages() {
        Trace trace = drive({"schedule.kind=autolrs"}, 23000);
        std::map<std::string, std::int64_t> replies;
        const Json published = Json::parse(readFile(caseFile("autolrs_replies.json")));
        for (const Json& reply : published["replies"]) {
            replies[reply[0].get<std::string>()] += reply[1].get<int>();
        }
        QCOMPARE(trace.counts[Action::BeginStage], replies["ckpt"]);
        QCOMPARE(trace.counts[Action::EndTrial], replies["restore"]);
        QCOMPARE(trace.counts[Action::Validate], replies["evaluate"]);
        QCOMPARE(trace.computed(), 46000);
        const std::vector<std::int64_t> lengths = {1000, 2000, 4000, 8000, 8000};
        for (std::size_t i = 0; i < lengths.size(); ++i) {
            QCOMPARE(trace.stages.at(i).length, lengths[i]);
            QCOMPARE(trace.stages[i].trialSteps, lengths[i] / 10);
            QCOMPARE(trace.stages[i].scoring, i < 4 ? Scoring::TrainingForecast : Scoring::ValidationForecast);
            std::set<double> rates;
            for (const Trial& trial : trace.trials[i]) {
                QVERIFY(trial.rate >= 1e-4 && trial.rate <= 1);
                rates.insert(trial.rate);
            }
            QCOMPARE(rates.size(), 10U);
        }
    }

    void searchFindsTheBestRateAndAnneals() {
        Trace trace = drive({}, 23000);
        QCOMPARE(trace.stages.size(), 4U);
        for (const double rate : trace.chosen) {
            CHECK_NEAR(std::log(rate / 0.03), 0, std::log(1.5));
        }
        QCOMPARE_LE(trace.computed(), 1.2 * 23000);
        CHECK_NEAR(trace.keptRates[13800], trace.chosen.back(), 1e-12);
        CHECK_NEAR(trace.keptRates[18400], trace.chosen.back() / 2, 1e-12);
        CHECK_NEAR(trace.keptRates.back(), trace.chosen.back() / 9200, 1e-12);
    }

    void anyBudgetIsKeptExactlyAndForeseen() {
        Random random(0, "budgets");
        for (int i = 0; i < 60; ++i) {
            const std::int64_t budget = i < 8 ? i / 2 + 1 : 1 + static_cast<std::int64_t>(random.below(3000));
            Trace trace = drive({i % 2 == 0 ? "schedule.kind=search" : "schedule.kind=autolrs",
                                 "schedule.warmup=" + std::to_string(random.below(3) * random.below(50)),
                                 "schedule.stage_steps=" + std::to_string(random.below(2) * (50 + random.below(300))),
                                 "schedule.trials=3", "schedule.stages=" + std::to_string(1 + random.below(4))},
                                budget);
            QCOMPARE(std::ssize(trace.keptRates), budget);
            QCOMPARE(trace.computed(), trace.forecastSteps);
        }
    }

    void warmupRisesInAStraightLine() {
        const Trace trace = drive({"schedule.warmup=4", "optimizer.lr=0.2"}, 100);
        CHECK_NEAR(trace.keptRates[0], 0.05, 1e-12);
        CHECK_NEAR(trace.keptRates[3], 0.2, 1e-12);
        QCOMPARE(trace.stages.at(0).start, 4);
    }

    void oneRateAndAConstantLossDoNotCrash() {
        for (const std::string kind : {"search", "autolrs"}) {
            const Trace trace = drive({"schedule.kind=" + kind, "schedule.min_lr=0.1", "schedule.max_lr=0.1",
                                       "schedule.stage_steps=30", "schedule.training_loss_stages=1"},
                                      200, [](const Order&) { return 1.0; });
            for (const auto& trials : trace.trials) {
                QCOMPARE(trials.size(), 1U);
                QCOMPARE(trials[0].rate, 0.1);
                CHECK_NEAR(trials[0].score, 1, 1e-6);
            }
        }
    }

    void rangeIsLoweredWhenEveryTrialDiverges() {
        const auto cliff = [](const Order& order) { return order.rate > 0.5 ? std::nan("") : bowl(order); };
        for (const std::string kind : {"search", "autolrs"}) {
            Trace trace = drive({"schedule.kind=" + kind, "schedule.min_lr=10", "schedule.max_lr=1000"}, 2000, cliff);
            QCOMPARE(trace.counts[Action::LowerRange], 1);
            QCOMPARE_LE(std::ranges::max(trace.keptRates), 0.5);
        }
    }

    void failsNamingMaxLrWhenNothingHelps() {
        try {
            drive({}, 500, [](const Order& order) { return order.action == Action::Start ? 1 : HUGE_VAL; });
            QFAIL("the search ended");
        } catch (const Error& error) {
            CHECK_CONTAINS(error.what(), "schedule.max_lr");
        }
    }

    void keptStepsThatDivergeAreTakenBack() {
        Trace trace = drive({}, 2000, [](const Order& order) {
            return order.action == Action::Step && order.rate > 0.015 ? std::nan("") : bowl(order);
        });
        QCOMPARE(trace.counts[Action::Retreat], 1);
        QCOMPARE(trace.keptRates.size(), 2000U);
        QCOMPARE_LE(std::ranges::max(trace.keptRates), 0.015);
    }

    void validationJumpScoresItsLastValue() {
        int evaluations = 0;
        const Trace trace =
            drive({"schedule.kind=autolrs", "schedule.training_loss_stages=0", "schedule.trials=1"}, 160,
                  [&](const Order& order) { return order.action == Action::Validate ? 20.0 - ++evaluations : 10; });
        QCOMPARE(evaluations, 16);
        QCOMPARE(trace.trials.at(0).at(0).score, 4.0);
    }

    void snapshotHoldsTheWholeSearch() {
        for (const std::string kind : {"search", "autolrs"}) {
            const std::vector<std::string> settings = {"schedule.kind=" + kind, "schedule.stage_steps=40",
                                                       "schedule.training_loss_stages=1"};
            QCOMPARE(drive(settings, 300, bowl, true).keptRates, drive(settings, 300).keptRates);
        }
    }
};

QTEST_APPLESS_MAIN(RateSearchTest)
#include "rate_search_test.moc"
