#include "base/error.h"
#include "base/random.h"
#include "tests/backend/learning/search/search_driver.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

const TaskFacts guessesTen{.guessingLoss = 10};

bool isStep(const Order& order) {
    return order.action == Action::Step || order.action == Action::TrialStep;
}

/// The bowl, with noise, of a model that starts at 10 and keeps its best once the rate falls.
Landscape noisyBowl(std::uint64_t seed) {
    return [random = Random(seed, "noise"), isFirst = true](const Order& order) mutable {
        const bool isKept = order.action == Action::Step || order.action == Action::Check;
        const double level = isStep(order) && std::exchange(isFirst, false) ? 10 : (isKept ? 0.5 : bowl(order));
        return level + (isStep(order) ? 0.1 : 0.01) * random.normal();
    };
}

/// As the release stored a search.
Snapshot releasedState(Action next, Stage stage, int stagesBegun, std::vector<Trial> trials, std::int64_t kept,
                       double rate) {
    Snapshot snapshot;
    const Archive archive = Archive::saving(snapshot);
    archive.field("next", next);
    archive.field("stage", stage);
    archive.field("stages_begun", stagesBegun);
    archive.field("trials", trials);
    archive.field("kept", kept);
    archive.field("rate", rate);
    double firstLoss = 10;
    archive.field("first_loss", firstLoss);
    return snapshot;
}

} // namespace

class ClimbingSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void climbsToTheBottomHoldsAndFalls() {
        const Trace trace = drive({}, 1000, noisyBowl(0));
        QCOMPARE(trace.stages.size(), 1U);
        for (std::size_t i = 0; i < trace.trials[0].size(); ++i) {
            QCOMPARE(trace.trials[0][i].rate, std::ldexp(0.005, static_cast<int>(i)));
        }
        // The slack is 1.5% of the gain of 9.5, which the bowl loses within 0.53 doublings.
        const double rate = trace.chosen[0];
        CHECK_NEAR(std::log2(rate / 0.04), -0.53, 0.3);
        QCOMPARE(trace.keptRates[499], rate);
        CHECK_NEAR(trace.keptRates[750], rate / 2, 1e-12);
        CHECK_NEAR(trace.keptRates.back(), rate / 500, 1e-12);
    }

    void aLongRunTakesTheHighestRateThatIsAsGood() {
        for (const double edge : {0.02, 0.04, 0.08, 1.0}) {
            const Trace trace = drive({}, 3300, [edge, usual = noisyBowl(0)](const Order& order) {
                return order.action == Action::ValidateAverage
                           ? (order.rate > edge ? 0.6 + 10 * order.rate : 0.5 + order.rate / 10)
                           : usual(order);
            });
            QCOMPARE(trace.stages.at(1).start, 660);
            const double doublings = std::min(std::floor(std::log2(edge / trace.chosen[0])), 2.0);
            QCOMPARE(trace.chosen.at(1), trace.chosen[0] * std::exp2(doublings));
        }
    }

    void anyBudgetIsKeptAtASmallCost() {
        Random random(0, "budgets");
        for (int i = 0; i < 150; ++i) {
            const auto budget = i < 30 ? i + 1 : static_cast<std::int64_t>(100 * std::pow(200, random.uniform()));
            const bool keeps = i % 4 > 0;
            Trace trace = drive({"schedule.warmup=" + std::to_string(i % 3 == 0 ? random.below(budget / 4 + 1) : 0),
                                 keeps ? "seed=0" : "schedule.keep_winner=false"},
                                budget, noisyBowl(i), {.facts = {.validates = i % 5 > 0, .guessingLoss = 10}});
            QCOMPARE(std::ssize(trace.keptRates), budget);
            QVERIFY(std::ranges::all_of(trace.keptRates, [](double rate) { return rate > 0 && rate < 0.2; }));
            if (budget >= 100 && keeps) {
                QCOMPARE_LE(trace.computed(), 1.1 * budget);
                CHECK_NEAR(trace.computed(), trace.forecastSteps, 0.04 * budget);
            }
        }
    }

    void scalingOrShiftingALossChangesNothing() {
        Random random(0, "units");
        for (int seed = 0; seed < 40; ++seed) {
            const auto hasAFall = [seed, calls = 0, usual = noisyBowl(seed)](const Order& order) mutable {
                const double loss = usual(order);
                ++calls;
                return seed % 2 == 0 && calls > 1200 && calls < 1500 ? loss + 9 : loss;
            };
            // Training and validation may even have units of their own.
            const std::array scales = {std::exp(5 * random.normal()), std::exp(5 * random.normal())};
            const std::array shifts = {100 * random.normal(), 100 * random.normal()};
            const Driving how{.facts = {.validates = seed % 4 > 0}};
            const Trace other = drive(
                {}, 2000,
                [&, loss = hasAFall](const Order& order) mutable {
                    return scales[isStep(order) ? 0 : 1] * (loss(order) + shifts[isStep(order) ? 0 : 1]);
                },
                how);
            Trace plain = drive({}, 2000, hasAFall, how);
            QCOMPARE(other.keptRates, plain.keptRates);
            QCOMPARE(plain.counts[Action::Retreat] > 0, seed % 2 == 0);
        }
    }

    void oneSkippedBatchCostsNothing() {
        for (const bool validates : {true, false}) {
            const Driving how{.facts = {.validates = validates}};
            Trace whole = drive({}, 400, noisyBowl(0), how);
            for (int skipped = 2; skipped <= whole.computed(); skipped += skipped < 70 ? 1 : 17) {
                const double bad = std::array{std::nan(""), HUGE_VAL, 1e30}[skipped % 3];
                Trace trace = drive(
                    {}, 400,
                    [&, step = 0, usual = noisyBowl(0)](const Order& order) mutable {
                        const double loss = usual(order);
                        return isStep(order) && ++step == skipped ? bad : loss;
                    },
                    how);
                QCOMPARE(trace.computed(), whole.computed());
                CHECK_NEAR(trace.chosen.back() / whole.chosen.back(), 1, validates ? 0 : 0.1);
            }
        }
    }

    void aModelThatDiesOrDivergesGoesBackToItsBest() {
        for (const double ruin : {9.9, std::nan("")}) {
            bool isRuined = false;
            Trace trace = drive({}, 1000, [&, step = 0, usual = noisyBowl(0)](const Order& order) mutable {
                isRuined =
                    order.action != Action::Retreat && (isRuined || (order.action == Action::Step && ++step == 200));
                return isRuined ? ruin : usual(order);
            });
            QCOMPARE(trace.counts[Action::Retreat], 1);
            QCOMPARE(trace.keptRates.at(499), trace.chosen[0] / 3);
        }
    }

    void overfittingIsNoReasonToRetreatButToDeliverTheBest() {
        int checks = 0;
        Trace trace = drive({}, 1000, [&, usual = noisyBowl(0)](const Order& order) {
            checks += order.action == Action::Check ? 1 : 0;
            const bool isKept = order.action == Action::Step || order.action == Action::Check;
            return !isKept ? usual(order) : (order.action == Action::Check ? 0.4 + checks : 0.0);
        });
        QCOMPARE(trace.counts[Action::Retreat], 0);
        QVERIFY(trace.deliversBest);
        QVERIFY(!drive({}, 1000, noisyBowl(0)).deliversBest);
    }

    void aClimbThatStartsTooHighStartsAgain() {
        const auto cliff = [usual = noisyBowl(0)](const Order& order) {
            return order.rate > 0.5 ? std::nan("") : usual(order);
        };
        for (const std::string start : {"schedule.start_lr=0.16", "schedule.min_lr=10"}) {
            const Trace trace = drive({start}, 1000, cliff, {.facts = guessesTen});
            QCOMPARE(trace.stages.at(0).repeat, Repeat::Lower);
            QCOMPARE_LE(std::ranges::max(trace.keptRates), 0.5);
        }
    }

    void hardBatchesAtTheStartDoNotKeepTheRateLow() {
        for (const std::int64_t budget : {140, 2000}) {
            // Each climb sees the same batches first: an easy one, and then two hard ones.
            const Trace trace = drive(
                {}, budget,
                [step = 0, usual = noisyBowl(0)](const Order& order) mutable {
                    step = order.action == Action::BeginStage ? 0 : step + (order.action == Action::TrialStep ? 1 : 0);
                    const double slope = order.rate > 0 ? 9.9 + std::min(-std::log2(order.rate) / 1000, 0.05) : 10;
                    const double loss = order.rate < 0.008 && order.action != Action::Step
                                            ? slope + (isStep(order) ? 0.05 * (step % 2) : 0)
                                            : usual(order);
                    return order.action == Action::TrialStep && (step == 2 || step == 3) ? 14 : loss;
                },
                {.facts = guessesTen});
            CHECK_NEAR(std::log2(trace.chosen.at(0) / 0.03), 0, 1);
            QCOMPARE(trace.stages.at(0).low, 0.005);
        }
    }

    void aRangeThatIsTooLowGivesItsTop() {
        for (const std::string lowest : {"1e-6", "0.0006"}) {
            const Trace trace = drive({"schedule.min_lr=" + lowest, "schedule.max_lr=0.001"}, 300,
                                      [](const Order& order) { return 10 - 10 * order.rate; }, {.facts = guessesTen});
            QCOMPARE(trace.stages.at(0).repeat, Repeat::None);
            QCOMPARE(trace.chosen[0], 0.001);
        }
    }

    void aTrainedModelTakesTheHighestRateThatDoesLittleHarm() {
        // A twentieth of the gain of 8.7 is lost at the rate 0.435.
        const Trace trace = drive({}, 1000, [](const Order& order) { return 1 + order.rate; }, {.facts = guessesTen});
        QCOMPARE(trace.chosen, std::vector{0.32});
    }

    void aPlateauIsClimbedAgainSlowly() {
        // It learns only after 50 steps in a row at a rate near the best.
        Trace trace = drive({}, 1000,
                            [inRow = 0, usual = noisyBowl(0)](const Order& order) mutable {
                                const bool isNear = order.rate > 0.03 && order.rate < 0.1;
                                inRow = order.action == Action::TrialStep ? (isNear ? inRow + 1 : 0) : inRow;
                                return inRow < 50 && order.action != Action::Step && order.action != Action::Check
                                           ? 10
                                           : usual(order);
                            },
                            {.facts = guessesTen});
        QCOMPARE(trace.stages.at(0).repeat, Repeat::Slower);
        CHECK_NEAR(std::log2(trace.chosen[0] / 0.05), 0, 1);
    }

    void failsNamingMaxLrWhenNothingHelps() {
        for (const std::string kind : {"search", "autolrs"}) {
            try {
                drive({"schedule.kind=" + kind}, 500,
                      [](const Order& order) { return order.action == Action::Start ? 1 : HUGE_VAL; });
                QFAIL("the search ended");
            } catch (const Error& error) {
                CHECK_CONTAINS(error.what(), "schedule.max_lr");
            }
        }
    }

    void aWarmupStaysWithinMaxLr() {
        for (const std::string kind : {"search", "autolrs"}) {
            const Trace trace =
                drive({"schedule.kind=" + kind, "schedule.warmup=4", "optimizer.lr=0.5", "schedule.max_lr=0.02"}, 100,
                      noisyBowl(0));
            CHECK_NEAR(trace.keptRates[0], 0.005, 1e-12);
            QCOMPARE_LE(std::ranges::max(trace.keptRates), 0.02);
        }
    }

    void aRateAboveOneThatDidHarmIsNotTakenForHarmless() {
        // No trial leaves the plateau. From 0.04 the network thrashes, and from 0.16 it is dead and guesses best of
        // all.
        const Trace trace =
            drive({}, 1000, [](const Order& order) { return order.rate < 0.03 ? 10.2 : (order.rate < 0.15 ? 13 : 10); },
                  {.facts = guessesTen});
        QCOMPARE_LT(std::ranges::max(trace.keptRates), 0.03);
    }

    void aWarmupRisesInAStraightLineToTheFirstRate() {
        const Trace trace = drive({"schedule.warmup=4", "optimizer.lr=0.01"}, 100, noisyBowl(0));
        CHECK_NEAR(trace.keptRates[0], 0.0025, 1e-12);
        QCOMPARE(trace.stages.at(0).start, 4);
        QCOMPARE(trace.stages[0].low, 0.01);
    }

    void oneRateAndAConstantLossDoNotCrash() {
        const Trace trace =
            drive({"schedule.min_lr=0.1", "schedule.max_lr=0.1"}, 2000, [](const Order&) { return 1.0; });
        QCOMPARE(trace.chosen, std::vector{0.1});
    }

    void snapshotHoldsTheWholeSearch() {
        const auto hasAFall = [calls = 0, usual = noisyBowl(0)](const Order& order) mutable {
            ++calls;
            return usual(order) + (calls > 1300 && calls < 1600 ? 9 : 0);
        };
        QCOMPARE(drive({}, 1700, hasAFall, {.restores = true}).keptRates, drive({}, 1700, hasAFall).keptRates);
    }

    void aSearchOfTheReleaseGoesOnAtItsLastRate() {
        const auto from = [](const Snapshot& state) {
            return drive({"schedule.cooldown=0.7"}, 1000, noisyBowl(0), {.facts = guessesTen, .start = state});
        };
        const Stage second{.number = 2, .start = 40, .length = 80, .trialSteps = 10};
        for (const Action action : {Action::BeginStage, Action::BeginTrial, Action::TrialStep, Action::ValidateAverage,
                                    Action::EndTrial, Action::LowerRange, Action::Choose}) {
            const bool hasBegun = action != Action::BeginStage;
            Trace later =
                from(releasedState(action, second, 2, hasBegun ? std::vector<Trial>{{0.03, 1}} : std::vector<Trial>(),
                                   40, hasBegun ? 0.12 : 0.03));
            QCOMPARE(later.counts[Action::Resume], hasBegun ? 1 : 0);
            QCOMPARE(later.keptRates.at(40), 0.03);
            CHECK_NEAR(later.keptRates.at(650), 0.015, 1e-12);
            const Trace first =
                from(releasedState(action, {.number = 1, .length = 40, .trialSteps = 10}, 1, {}, 0, 0.5));
            QCOMPARE(first.stages.at(0).number, 2);
            CHECK_NEAR(std::log2(first.chosen[0] / 0.04), -0.53, 0.3);
        }
        Trace cooling = from(releasedState(Action::Step, {.start = 300, .length = 700}, 3, {}, 650, 0.03));
        CHECK_NEAR(cooling.keptRates.at(650), 0.015, 1e-12);
        QCOMPARE(cooling.computed(), 350);
    }
};

QTEST_APPLESS_MAIN(ClimbingSearchTest)
#include "climbing_search_test.moc"
