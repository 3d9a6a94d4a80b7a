#include "base/random.h"
#include "learning/search/rate_search.h"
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
        Trace trace = drive({"schedule.tolerance=0"}, 23000);
        QCOMPARE(trace.stages.size(), 3U);
        for (const double rate : trace.chosen) {
            CHECK_NEAR(std::log(rate / 0.03), 0, std::log(1.5));
        }
        QCOMPARE_LE(trace.computed(), 1.2 * 23000);
        CHECK_NEAR(trace.keptRates[6900], trace.chosen.back(), 1e-12);
        CHECK_NEAR(trace.keptRates[14950], trace.chosen.back() / 2, 1e-12);
        CHECK_NEAR(trace.keptRates.back(), trace.chosen.back() / 16100, 1e-12);
    }

    void defaultTrialsCostAtMostAFifthOfTheRun() {
        Random random(0, "costs");
        for (int i = 0; i < 200; ++i) {
            const auto budget = static_cast<std::int64_t>(15 * std::pow(1e5, random.uniform()));
            const SearchSettings settings(experimentWith({i % 2 == 0 ? "method=train" : "method=federated"}), budget);
            QCOMPARE_LE(5 * RateSearch(settings).stepsLeft(), 6 * budget);
        }
    }

    void firstStageLeansLowAndTheLastHigh() {
        // Each stage gains 0.1 on the one before.
        double stage = 0;
        const Trace trace = drive({}, 6000, [&](const Order& order) {
            stage += order.action == Action::BeginStage ? 1 : 0;
            return order.action == Action::Start ? 1 : bowl(order) - 0.1 * stage;
        });
        const auto winner = [&](int i) { return trace.trials.at(i)[bestTrial(trace.trials[i])].rate; };
        QCOMPARE_LT(trace.chosen.at(0), winner(0) / 2);
        QCOMPARE_GT(trace.chosen.at(2), winner(2) * 1.2);
    }

    void overfittingRaisesTheLastRate() {
        const auto withShare = [](double trainingShare) {
            const auto loss = [&](const Order& order) {
                return order.action == Action::Start
                           ? 1
                           : bowl(order) * (order.action == Action::TrialStep ? trainingShare : 1);
            };
            return drive({}, 6000, loss);
        };
        // A gap of 0.25 gives a slack of 0.05, which on the bowl is six times the best rate: beyond the reach.
        const Trace overfit = withShare(0.5);
        QCOMPARE(overfit.chosen.back(), overfit.stages.back().high);
        QCOMPARE_LT(withShare(1).chosen.back(), overfit.chosen.back());
        QCOMPARE(withShare(1.5).chosen.back(), withShare(1).chosen.back());
    }

    void choiceIsTheEdgeOfTheSlack() {
        const std::vector<Trial> trials = {{0.4, 1.0}, {0.1, 2.0}, {0.8, 1.4}, {0.2, 1.1}, {1.6, std::nan("")}};
        CHECK_NEAR(chooseRate(trials, {.towards = 0, .slack = 0}), 0.4, 1e-12);
        CHECK_NEAR(chooseRate(trials, {.towards = 0, .slack = 0.55}), 0.15, 1e-12);
        CHECK_NEAR(chooseRate(trials, {.towards = 0.3, .slack = 0.55}), 0.3, 1e-12);
        CHECK_NEAR(chooseRate(trials, {.towards = 9, .slack = 0.1}), 0.5, 1e-12);
        // It never goes part of the way to a trial that diverged.
        CHECK_NEAR(chooseRate(trials, {.towards = 9, .slack = 5}), 0.8, 1e-12);
    }

    void aModelThatFallsBackToGuessingIsTakenBack() {
        for (const int badSteps : {19, 20}) {
            int step = 0;
            Trace trace = drive({}, 2000, [&](const Order& order) {
                step += order.action == Action::Step ? 1 : 0;
                const bool isBad = order.action == Action::Step && step > 40 && step <= 40 + badSteps;
                return isBad ? 9 : bowl(order);
            });
            QCOMPARE(trace.counts[Action::Retreat], badSteps == 20 ? 1 : 0);
            QCOMPARE(trace.keptRates.size(), 2000U);
        }
    }

    void aModelThatNeverLearnsWhatItsTrialDidIsTakenBack() {
        bool hasRetreated = false;
        Trace trace = drive({}, 2000, [&](const Order& order) {
            hasRetreated = hasRetreated || order.action == Action::Retreat;
            return order.action == Action::Step && !hasRetreated ? 10 : bowl(order);
        });
        QCOMPARE(trace.counts[Action::Retreat], 1);
        QCOMPARE(trace.keptRates[0], trace.chosen.at(0) / 3);
    }

    void theGainsOfAWarmupGiveNoSlack() {
        const Trace trace = drive({"schedule.warmup=200"}, 4000,
                                  [](const Order& order) { return order.action == Action::Step ? 0.5 : bowl(order); });
        CHECK_NEAR(trace.chosen.at(0), trace.trials[0][bestTrial(trace.trials[0])].rate, 1e-6);
    }

    void aLongWarmupLeavesRoomForTheStages() {
        const Trace trace = drive({"train.steps=2000", "schedule.warmup=1000"}, 2000);
        QCOMPARE(trace.stages.back().start + trace.stages.back().length, 1300);
        QCOMPARE_GE(trace.stages.at(0).trialSteps, 10);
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
        Trace trace = drive({"schedule.tolerance=0"}, 2000, [](const Order& order) {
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
