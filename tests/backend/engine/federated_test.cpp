#include "base/safetensors.h"
#include "experiment/schema.h"
#include "methods/federated/description/algorithm.h"
#include "tests/backend/engine/job_driver.h"
#include "tests/support/checks.h"

#include <numeric>

using namespace paceline;
using namespace paceline::test;

namespace {

using Settings = std::vector<std::string>;

const Settings small = {"method=federated",  "federated.clients=6",     "federated.rounds=12",
                        "model.hidden=[16]", "optimizer.batch_size=16", "model.batch_norm=true",
                        "threads=2"};
const Settings ensemble = {
    "method=ensemble",         "federated.clients=4",       "federated.local_epochs=3", "model.hidden=[16]",
    "optimizer.batch_size=16", "ensemble.pooled_steps=100", "ensemble.fens_rounds=100", "threads=2"};
constexpr int smallParameters = 257 * 16 + 17 * 3;

/// The results without the one that is a time.
std::string resultsOf(const Settings& settings, int restoreEvery = 0) {
    Json results = JobDriver(settings).finish(restoreEvery);
    results.erase("communication_seconds");
    return results.dump();
}

std::vector<float> finalWeights(const Settings& settings) {
    JobDriver job(settings);
    job.finish();
    return readSafetensors(job.folder / "final.safetensors").at(0).values;
}

double distance(const std::vector<float>& a, const std::vector<float>& b) {
    return std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                        [](double x, double y) { return (x - y) * (x - y); }));
}

} // namespace

class FederatedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void learnsAlikeOnAnyNumberOfThreads_data() {
        QTest::addColumn<QString>("algorithm");
        for (const Algorithm& algorithm : algorithms()) {
            if (!algorithm.isCustom) {
                QTest::newRow(algorithm.name.c_str()) << algorithm.name.c_str();
            }
        }
    }
    void learnsAlikeOnAnyNumberOfThreads() {
        QFETCH(QString, algorithm);
        const Settings settings =
            small + Settings{"federated.algorithm=" + algorithm.toStdString(), "federated.clients_per_round=4",
                             "federated.local_epochs=[1, 3]", "federated.rounds=20", "data.flip=true"};
        const std::string alone = resultsOf(settings + Settings{"threads=1"});
        QCOMPARE_GE(Json::parse(alone)["test_accuracy"].get<double>(), 0.9);
        QCOMPARE(resultsOf(settings + Settings{"threads=3"}), alone);
    }

    void fullBatchRoundsAreGradientDescent() {
        // One step on all of a client's rows, weighted by rows, is one step on all the rows.
        const Settings plain = {"model.kind=linear", "optimizer.momentum=0", "optimizer.batch_size=1000",
                                "schedule.kind=constant"};
        const auto central = finalWeights(plain + Settings{"train.steps=5"});
        for (const std::string algorithm : {"fedavg", "fedprox", "fednova"}) {
            const auto federated = finalWeights(
                plain + Settings{"method=federated", "federated.rounds=5", "federated.algorithm=" + algorithm});
            QCOMPARE_LT(distance(federated, central), 1e-5);
        }
    }

    void fedProxPullsTowardsTheServer() {
        // With lr·μ = 1 the pull undoes the first step, so that a tiny rate moves half as far in two steps.
        const Settings base = {"method=federated",         "model.kind=linear",         "optimizer.momentum=0",
                               "optimizer.weight_decay=0", "optimizer.batch_size=1000", "federated.rounds=1",
                               "optimizer.lr=1e-4",        "federated.local_steps=2"};
        const auto start = finalWeights(base + Settings{"optimizer.lr=1e-30"});
        const double free = distance(finalWeights(base), start);
        CHECK_NEAR(distance(finalWeights(base + Settings{"federated.algorithm=fedprox", "federated.mu=1e4"}), start) /
                       free,
                   0.5, 0.01);
    }

    void scaffoldRemovesClientDrift() {
        const Settings plain = {"model.kind=linear", "optimizer.momentum=0", "optimizer.batch_size=1000",
                                "schedule.kind=constant", "optimizer.weight_decay=1"};
        const Settings skewed =
            plain + Settings{"method=federated",      "federated.clients=3",  "federated.alpha=1e-6",
                             "federated.min_rows=90", "federated.rounds=100", "federated.local_steps=10"};
        const auto optimum = finalWeights(plain + Settings{"train.steps=1000"});
        QCOMPARE_LT(10 * distance(finalWeights(skewed + Settings{"federated.algorithm=scaffold"}), optimum),
                    distance(finalWeights(skewed), optimum));
    }

    void restoringAnywhereChangesNothing() {
        for (const std::string kind : {"constant", "search"}) {
            const Settings settings =
                small +
                Settings{"federated.algorithm=scaffold", "compression.kind=top-k",        "compression.k=0.2",
                         "federated.dropout=0.2",        "federated.server_momentum=0.3", "schedule.kind=" + kind};
            QCOMPARE(resultsOf(settings, 17), resultsOf(settings));
        }
    }

    void searchSetsTheClientRate() {
        JobDriver job(small + Settings{"schedule.kind=search", "federated.rounds=20"});
        const Json results = job.finish();
        QCOMPARE(job.events.values("lr").at(10), job.events.records("choice").at(0)["rate"].get<double>());
        QCOMPARE(job.events.values("client_loss", 5).size(), 20U);
        QCOMPARE_GT(results["total_steps"].get<int>(), 20);
        QCOMPARE(results["bytes_up"].get<int>(),
                 results["total_steps"].get<int>() * 6 * 4 * (smallParameters + 4 * 16));
        QCOMPARE_GE(results["test_accuracy"].get<double>(), 0.9);
    }

    void compressionCutsOnlyTheTrafficUp() {
        const Json results =
            JobDriver(small + Settings{"model.batch_norm=false", "compression.kind=top-k", "compression.k=0.01"})
                .finish();
        QCOMPARE(results["bytes_down"].get<int>(), 12 * 6 * 4 * smallParameters);
        QCOMPARE_LT(40 * results["bytes_up"].get<int>(), results["bytes_down"].get<int>());
    }

    void roundSaysWhoDroppedOut() {
        JobDriver job(small + Settings{"federated.clients=1", "federated.dropout=0.5"});
        job.finish();
        const auto dropped = job.events.points("client_dropped", 0);
        QVERIFY(!dropped.empty());
        QCOMPARE(dropped.size() + job.events.points("client_loss", 0).size(), 12U);
        CHECK_CONTAINS(job.events.logText(),
                       "Round " + std::to_string(dropped[0].at.step) + ": these clients dropped out: 0.");
    }

    void roundSaysWhoSentNan() {
        // A client needs some steps to overflow at this rate, so those with one step stay finite.
        JobDriver job(small + Settings{"model.batch_norm=false", "optimizer.lr=1e12", "federated.server_lr=1e-14",
                                       "federated.local_steps=[1, 6]", "federated.rounds=1"});
        job.finish();
        CHECK_CONTAINS(job.events.logText(), "Round 1: these clients sent values that are not finite");
        std::size_t named = 0;
        for (int client = 0; client < 6; ++client) {
            named += job.events.points("client_non_finite", client).size();
        }
        QCOMPARE(job.events.values("clients").at(0), 6.0 - static_cast<double>(named));
    }

    void tinyOneClassClientsTrainWithBatchNorm() {
        for (const std::string clients : {"270", "90"}) { // Of one row, and of a batch and one row.
            JobDriver job(small + Settings{"federated.clients=" + clients, "federated.alpha=0.001",
                                           "optimizer.batch_size=2", "federated.rounds=2",
                                           "federated.algorithm=fedadam"});
            QVERIFY(std::isfinite(job.finish()["test_loss"].get<double>()));
            QCOMPARE(job.events.values("clients").back(), std::stod(clients));
        }
    }

    void ensembleReportsEveryRuleWithItsTraffic() {
        const Json results = JobDriver(ensemble + Settings{"federated.partition=iid"}).finish();
        for (const char* rule : {"averaging", "weighted_averaging", "voting", "linear", "neural", "fens"}) {
            QCOMPARE_GE(results["ensemble"][rule].get<double>(), 0.9);
            QCOMPARE_GE(results["ensemble_best"][rule].get<double>(), 0.9);
        }
        const Json& bytes = results["ensemble_bytes"];
        const int models = 4 * 4 * smallParameters;
        const int aggregator = 4 * (13 * 8 + 9 * 3);
        QCOMPARE(bytes["averaging"].get<int>(), 2 * models);
        QCOMPARE(bytes["weighted_averaging"].get<int>(), 2 * models + 4 * 3 * 8);
        QCOMPARE(bytes["neural"].get<int>(), 2 * models + 4 * 7 * (256 + 4));
        QCOMPARE(bytes["fens"].get<int>(), 2 * models + 4 * models + 100 * 4 * 2 * aggregator);
    }

    void ensembleIsTheSameOnAnyThreadsAndThroughRestores() {
        const Settings settings = ensemble + Settings{"ensemble.int8=true", "ensemble.shared_start=false",
                                                      "schedule.kind=cosine", "model.batch_norm=true"};
        const std::string alone = resultsOf(settings + Settings{"threads=1"});
        QCOMPARE(resultsOf(settings + Settings{"threads=3"}), alone);
        QCOMPARE(resultsOf(settings, 37), alone);
    }

    void ensembleOfDivergedClientsFails() {
        QVERIFY_THROWS_EXCEPTION(Error, JobDriver(ensemble + Settings{"optimizer.lr=1e20"}).finish());
        CHECK_CONTAINS(refusal([] { const JobDriver job(ensemble + Settings{"schedule.kind=search"}); }),
                       "constant, step, cosine or linear");
    }
};

QTEST_APPLESS_MAIN(FederatedTest)
#include "federated_test.moc"
