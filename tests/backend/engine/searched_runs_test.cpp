#include "data/prepare/suited_length.h"
#include "tests/backend/engine/job_driver.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

using Settings = std::vector<std::string>;

const Settings images = {"data.source=fashion-sample", "threads=1"};
const Settings skewed = images + Settings{"method=federated",        "model.hidden=[16]",
                                          "federated.clients=20",    "federated.clients_per_round=4",
                                          "federated.local_steps=5", "federated.rounds=40"};

double scoreOf(const Settings& settings, int seed = 0) {
    return JobDriver(settings + Settings{"seed=" + std::to_string(seed)}).finish()["test_accuracy"];
}

} // namespace

/// The search on real tasks of the kinds that are hardest for it. Guessing gets 10% of the images right.
class SearchedRunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDeepNarrowNetworkLearnsUnderHeavyMomentum() {
        const Settings deep = images + Settings{"model.hidden=[24,24,24,24,24,24]", "optimizer.momentum=0.99",
                                                "optimizer.batch_size=32", "train.steps=1500"};
        for (int seed = 0; seed < 3; ++seed) {
            QCOMPARE_GE(scoreOf(deep, seed), 0.4);
        }
    }

    void aSmallNoisyTableIsNotDeliveredOverfitted() {
        double sum = 0;
        for (int seed = 0; seed < 5; ++seed) {
            const Settings table = {"data.source=" + caseFile("small-noisy.csv").string(), "train.steps=1500",
                                    "seed=" + std::to_string(seed)};
            JobDriver job(table);
            const Json results = job.finish();
            QCOMPARE_GE(results["validation_r2"].get<double>(), std::ranges::max(job.events.values("validation_r2")));
            QCOMPARE_LT(results["delivered_step"].get<int>(), 750);
            // The file has the model that the results are of.
            JobDriver again(table + Settings{"model.init=" + (job.folder / "final.safetensors").string()});
            again.advance();
            CHECK_NEAR(again.events.values("validation_r2").at(0), results["validation_r2"].get<double>(), 1e-5);
            sum += results["test_r2"].get<double>() -
                   JobDriver(table + Settings{"model.kind=linear"}).finish()["test_r2"].get<double>();
        }
        // The table is linear, so a linear model is the best there is.
        QCOMPARE_GE(sum / 5, -0.1);
    }

    void aSmallTableGetsAShortRun() {
        const auto stepsOf = [](const Settings& settings) {
            Experiment experiment =
                experimentWith(Settings{"data.source=" + caseFile("small-noisy.csv").string()} + settings);
            suitLengthToData(experiment);
            return experiment[keys::train::steps];
        };
        const auto rows = std::ranges::count(readFile(caseFile("small-noisy.csv")), '\n') - 1;
        QCOMPARE(stepsOf({}), 500);
        QCOMPARE(stepsOf({"optimizer.batch_size=32"}), 100 * (rows / 32));
        QCOMPARE(stepsOf({"optimizer.batch_size=1"}), 5000);
        QCOMPARE(stepsOf({"train.steps=777"}), 777);
        QCOMPARE(stepsOf(images), 5000);
    }

    void anAdaptiveServerDeliversWhatItReached() {
        for (int seed = 0; seed < 3; ++seed) {
            JobDriver job(skewed + Settings{"federated.algorithm=fedadam", "federated.alpha=0.05",
                                            "schedule.kind=search", "seed=" + std::to_string(seed)});
            const double delivered = job.finish()["validation_accuracy"];
            QCOMPARE_GE(delivered, std::ranges::max(job.events.values("validation_accuracy")) - 0.021);
            QCOMPARE_GE(delivered, 0.5);
        }
    }

    void aShortRunIsCloseToASweep() {
        const Settings brief = images + Settings{"model.hidden=[64]", "optimizer.batch_size=512", "train.steps=100"};
        double best = 0;
        for (const std::string rate : {"0.01", "0.03", "0.1", "0.3"}) {
            best = std::max(best, scoreOf(brief + Settings{"schedule.kind=linear", "optimizer.lr=" + rate}));
        }
        QCOMPARE_GE(scoreOf(brief), best - 0.015);
    }

    void trainingOnFromAShortRunIsAboutAsGoodAsALongOne() {
        const Settings model = images + Settings{"model.hidden=[32]"};
        JobDriver first(model + Settings{"train.steps=60"});
        first.finish();
        const std::string start = "model.init=" + (first.folder / "final.safetensors").string();
        QCOMPARE_GE(scoreOf(model + Settings{"train.steps=540", start}),
                    scoreOf(model + Settings{"train.steps=600"}) - 0.012);
    }

    void withoutValidationRowsItBeatsNoTuning() {
        for (const std::string kind : {"sgd", "adam"}) {
            const Settings blind = images + Settings{"model.hidden=[32]", "train.steps=300", "data.validation=0",
                                                     "optimizer.kind=" + kind};
            QCOMPARE_GT(scoreOf(blind), scoreOf(blind + Settings{"schedule.kind=linear"}));
        }
    }

    void scheduleFreeLearnsOnClients() {
        for (const std::string kind : {"schedule-free-sgd", "schedule-free-adamw"}) {
            for (int seed = 0; seed < 2; ++seed) {
                QCOMPARE_GE(
                    scoreOf(skewed + Settings{"optimizer.kind=" + kind, "model.kind=lenet", "optimizer.batch_size=16"},
                            seed),
                    0.45);
            }
        }
    }

    void theOptionsOfTheReleasedSearchAreStillRead() {
        const Experiment stored = experimentWith(
            {"schedule.reach=4", "schedule.score=average", "schedule.tolerance=0.1", "schedule.average_fraction=0.75"});
        QCOMPARE(stored.ignoredKeys().size(), 4U);
        QVERIFY(Experiment::fromJson(stored.toJson()) == stored);
    }
};

QTEST_APPLESS_MAIN(SearchedRunsTest)
#include "searched_runs_test.moc"
