#include "base/random.h"
#include "tests/backend/learning/search/search_driver.h"
#include "tests/support/checks.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace paceline;
using namespace paceline::test;

class AutoLrsSearchTest : public QObject {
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

    void anyBudgetIsKeptExactlyAndForeseen() {
        Random random(0, "budgets");
        for (int i = 0; i < 60; ++i) {
            const std::int64_t budget = i < 8 ? i / 2 + 1 : 1 + static_cast<std::int64_t>(random.below(3000));
            Trace trace =
                drive({"schedule.kind=autolrs", i % 2 == 0 ? "schedule.keep_winner=true" : "schedule.cooldown=0.3",
                       "schedule.warmup=" + std::to_string(random.below(3) * random.below(50)),
                       "schedule.stage_steps=" + std::to_string(random.below(2) * (50 + random.below(300))),
                       "schedule.trials=3", "schedule.stages=" + std::to_string(1 + random.below(4))},
                      budget);
            QCOMPARE(std::ssize(trace.keptRates), budget);
            QCOMPARE(trace.computed(), trace.forecastSteps);
        }
    }

    void oneRateAndAConstantLossDoNotCrash() {
        const Trace trace = drive({"schedule.kind=autolrs", "schedule.min_lr=0.1", "schedule.max_lr=0.1",
                                   "schedule.stage_steps=30", "schedule.training_loss_stages=1"},
                                  200, [](const Order&) { return 1.0; });
        for (const auto& trials : trace.trials) {
            QCOMPARE(trials.size(), 1U);
            QCOMPARE(trials[0].rate, 0.1);
            CHECK_NEAR(trials[0].score, 1, 1e-6);
        }
    }

    void rangeIsLoweredWhenEveryTrialDiverges() {
        const auto cliff = [](const Order& order) { return order.rate > 0.5 ? std::nan("") : bowl(order); };
        Trace trace = drive({"schedule.kind=autolrs", "schedule.min_lr=10", "schedule.max_lr=1000"}, 2000, cliff);
        QCOMPARE(trace.counts[Action::LowerRange], 1);
        QCOMPARE_LE(std::ranges::max(trace.keptRates), 0.5);
    }

    void keptStepsThatDivergeAreTakenBack() {
        Trace trace = drive({"schedule.kind=autolrs"}, 1000, [](const Order& order) {
            return order.action == Action::Step && order.rate > 0.005 ? std::nan("") : bowl(order);
        });
        QCOMPARE_GE(trace.counts[Action::Retreat], 1);
        QCOMPARE(trace.keptRates.size(), 1000U);
        QCOMPARE_LE(std::ranges::max(trace.keptRates), 0.005);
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
        const std::vector<std::string> settings = {"schedule.kind=autolrs", "schedule.stage_steps=40",
                                                   "schedule.training_loss_stages=1"};
        QCOMPARE(drive(settings, 300, bowl, {.restores = true}).keptRates, drive(settings, 300).keptRates);
    }
};

QTEST_APPLESS_MAIN(AutoLrsSearchTest)
#include "autolrs_search_test.moc"
