#include "base/safetensors.h"
#include "learning/models/saved_network.h"
#include "methods/federated/federation.h"
#include "tests/backend/engine/job_driver.h"
#include "tests/support/checks.h"

#include <numeric>

using namespace paceline;
using namespace paceline::test;

namespace {

using Settings = std::vector<std::string>;

const Settings fewClients = {"method=federated", "federated.clients=10",   "federated.rounds=8",
                             "model.hidden=[8]", "optimizer.batch_size=8", "threads=2"};
const Settings twoClassesEach = {"data.source=fashion-sample", "federated.alpha=0.05",
                                 "model.hidden=[32]",          "optimizer.batch_size=32",
                                 "optimizer.lr=0.01",          "federated.client_validation=0.25"};

Json resultsOf(const Settings& settings) {
    return JobDriver(fewClients + settings).finish();
}

/// The root of the sum of squares, of the difference between two runs' final weights, and how many those are.
std::pair<double, double> distanceBetween(const Settings& first, const Settings& second) {
    std::vector<std::vector<NamedTensor>> weights;
    for (const Settings& settings : {first, second}) {
        JobDriver driver(fewClients + settings);
        driver.finish();
        weights.push_back(readSafetensors(driver.folder / "final.safetensors"));
    }
    double squares = 0;
    double count = 0;
    for (std::size_t tensor = 0; tensor < weights[0].size(); ++tensor) {
        for (std::size_t i = 0; i < weights[0][tensor].values.size(); ++i, ++count) {
            squares += std::pow(weights[0][tensor].values[i] - weights[1][tensor].values[i], 2);
        }
    }
    return {std::sqrt(squares), count};
}

} // namespace

/// Attacks, robust rules, personalisation, simulated time and privacy, in whole runs.
class FederatedLabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void threadsAndSnapshotsChangeNothing_data() {
        QTest::addColumn<Settings>("settings");
        QTest::newRow("private") << Settings{"privacy.epsilon=8", "privacy.seeded=true",
                                             "federated.clients_per_round=2", "attack.kind=gaussian",
                                             "compression.kind=qsgd"};
        QTest::newRow("centred clipping")
            << Settings{"federated.aggregation=centred-clipping", "federated.bucket_size=2", "attack.kind=little",
                        "model.batch_norm=true", "federated.personalisation=ditto"};
        QTest::newRow("FedBuff") << Settings{"federated.algorithm=fedbuff", "federated.clients_per_round=6",
                                             "federated.dropout=0.3",       "federated.aggregation=multi-krum",
                                             "attack.kind=label-flip",      "federated.personalisation=fine-tune"};
        QTest::newRow("FedPer") << Settings{"federated.personalisation=fedper", "federated.algorithm=scaffold",
                                            "federated.deadline=0.5", "compression.kind=top-k",
                                            "model.batch_norm=true"};
    }
    void threadsAndSnapshotsChangeNothing() {
        QFETCH(Settings, settings);
        for (const std::string schedule : {"constant", "search"}) {
            const Settings all = fewClients + settings + Settings{"schedule.kind=" + schedule};
            Json whole = JobDriver(all + Settings{"threads=1"}).finish();
            // Each restore abandons the round under way, which takes a slice for each client.
            Json pieces = JobDriver(all).finish(23);
            whole.erase("communication_seconds");
            pieces.erase("communication_seconds");
            QCOMPARE(pieces.dump(), whole.dump());
        }
    }

    void everyRobustRuleWithstandsWhatRuinsTheMean() {
        for (const std::string attack : {"gaussian", "sign-flip"}) {
            const Settings attacked = {"attack.kind=" + attack, "federated.partition=iid", "optimizer.lr=0.003"};
            const Json mean = resultsOf(attacked);
            QCOMPARE_GT(mean["test_loss"].get<double>(), 1.0);
            CHECK_NEAR(mean["hostile_weight"].get<double>(), 0.2, 0.01);
            for (const std::string rule : {"median", "trimmed-mean", "multi-krum", "centred-clipping"}) {
                const Json robust =
                    resultsOf(attacked + Settings{"federated.aggregation=" + rule, "federated.rounds=20"});
                QCOMPARE_GT(robust["test_accuracy"].get<double>(), 0.9);
                QCOMPARE_LT(robust["hostile_weight"].get<double>(), 0.1);
            }
        }
    }

    void aModelThatAnAttackRuinsIsAResult() {
        const Json ruined = resultsOf({"attack.kind=sign-flip", "attack.scale=1e12"});
        QCOMPARE(ruined["rounds"].get<int>(), 8);
        QVERIFY(!ruined["test_loss"].is_number() || !std::isless(ruined["test_loss"].get<double>(), 1e6));
    }

    void flippedLabelsAreLearntIfNearlyAllFlip() {
        // Of three classes, the middle one stays.
        JobDriver driver(fewClients +
                         Settings{"attack.kind=label-flip", "attack.clients=9", "federated.partition=iid"});
        CHECK_NEAR(driver.finish()["test_accuracy"].get<double>(), 1.0 / 3, 0.1);
        QCOMPARE(driver.events.records("partition")[0]["hostile"].size(), 9U);
    }

    void clientScoresAreThoseOfTheSavedModels() {
        for (const std::string kind : {"fine-tune", "fedper", "ditto"}) {
            JobDriver driver(fewClients + twoClassesEach + Settings{"federated.personalisation=" + kind});
            const Json results = driver.finish();
            const auto federation = Federation::of(driver.experiment, *driver.run.data);
            std::vector<double> shared;
            double personal = 0;
            for (int client = 0; const ClientRows& rows : federation->clients) {
                const Path own = driver.folder / "clients" / (std::to_string(client) + ".final.safetensors");
                shared.push_back(
                    predictWithNetwork(driver.experiment, rows.validation, driver.folder / "final.safetensors")
                        .accuracy());
                personal += predictWithNetwork(driver.experiment, rows.validation, own).accuracy() / 10;
                QCOMPARE(driver.events.values("client_shared_accuracy", client++), std::vector{shared.back()});
            }
            CHECK_NEAR(results["mean_client_accuracy"].get<double>(), std::reduce(shared.begin(), shared.end()) / 10,
                       1e-9);
            QCOMPARE(results["worst_client_accuracy"].get<double>(), std::ranges::min(shared));
            CHECK_NEAR(results["personal_accuracy"].get<double>(), personal, 1e-9);
            QCOMPARE_GT(personal, results["mean_client_accuracy"].get<double>() + 0.1);
        }
    }

    void onlyFedPerChangesWhatIsShared() {
        const Json plain = resultsOf({"federated.client_validation=0.25"});
        for (const std::string kind : {"fine-tune", "ditto"}) {
            QCOMPARE(resultsOf({"federated.personalisation=" + kind})["weights_sha256"].dump(),
                     plain["weights_sha256"].dump());
        }
        // 256 pixels and 8 units; the last layer has (8 + 1) · 3 weights more.
        QCOMPARE(resultsOf({"federated.personalisation=fedper"})["bytes_up"].get<int>(), 8 * 10 * (256 + 1) * 8 * 4);
        CHECK_CONTAINS(refusal([] { resultsOf({"federated.personalisation=fedper", "model.kind=linear"}); }),
                       "more than one");
    }

    void simulatedTimeCountsTrialsAndEndsAtTheDeadline() {
        const Settings even = {"federated.speed_spread=0", "federated.local_steps=3", "federated.step_seconds=2"};
        const Json searched = resultsOf(even + Settings{"schedule.kind=search", "schedule.keep_winner=false"});
        QCOMPARE_GT(searched["total_steps"].get<int>(), 8);
        QCOMPARE(searched["simulated_seconds"].get<double>(), 6 * searched["total_steps"].get<double>());
        CHECK_CONTAINS(refusal([&] { resultsOf(even + Settings{"federated.deadline=5"}); }),
                       "needs 6 simulated seconds");
        const Json hasty = resultsOf(even + Settings{"federated.speed_spread=1", "federated.deadline=6"});
        QCOMPARE(hasty["simulated_seconds"].get<double>(), 48.0);
        QCOMPARE_LT(hasty["bytes_up"].get<int>(), hasty["bytes_down"].get<int>());
    }

    void fedBuffThatWaitsForAllIsFedAvg() {
        QCOMPARE_LT(
            distanceBetween({"federated.algorithm=fedbuff", "federated.buffer=10"}, {"federated.weighting=uniform"})
                .first,
            1e-4);
    }

    void theNoiseInTheWeightsIsTheStatedOne() {
        // Two runs that do not learn differ by the noise of both, over 8 rounds of 4 expected clients.
        const Settings idle = {"privacy.noise=3", "privacy.clip=0.5", "federated.clients_per_round=4",
                               "optimizer.lr=1e-12", "model.hidden=[128]"};
        const auto [distance, count] = distanceBetween(idle, idle);
        CHECK_NEAR(distance / std::sqrt(count * 2 * 8), 3 * 0.5 / 4, 0.01);
    }

    void aRoundMovesTheWeightsByNoMoreThanTheClippingLength() {
        const Settings quiet = {"privacy.noise=1e-9", "privacy.clip=0.01", "federated.rounds=1", "federated.clients=1"};
        CHECK_NEAR(distanceBetween(quiet, quiet + Settings{"optimizer.lr=1e-12"}).first, 0.01, 1e-5);
        // Without clipping or noise it is FedAvg with equal weights, but for the scaling of the inputs.
        const Json free = resultsOf({"privacy.noise=1e-9", "privacy.clip=100"});
        CHECK_NEAR(free["test_loss"].get<double>(),
                   resultsOf({"federated.weighting=uniform", "optimizer.weight_decay=0"})["test_loss"].get<double>(),
                   0.01);
    }

    void trialsSpendPrivacy() {
        const Settings searched = {"schedule.kind=search", "schedule.keep_winner=false", "federated.rounds=30",
                                   "federated.clients_per_round=5"};
        const Json results =
            resultsOf(searched + Settings{"privacy.noise=2", "privacy.clip=0.1", "privacy.seeded=true"});
        const int total = results["total_steps"];
        QCOMPARE_GT(total, 30);
        const Json plain = resultsOf(
            {"privacy.noise=2", "federated.clients_per_round=5", "federated.rounds=" + std::to_string(total)});
        QCOMPARE(results["epsilon"].get<double>(), plain["epsilon"].get<double>());
    }

    void aSearchNeverGoesOverItsBudget() {
        int endedEarly = 0;
        for (int seed = 0; seed < 8; ++seed) {
            // With so much noise, the search starts over again and again.
            JobDriver driver(fewClients + Settings{"schedule.kind=search", "federated.rounds=20", "privacy.epsilon=1",
                                                   "privacy.seeded=true", "seed=" + std::to_string(seed)});
            const Json results = driver.finish();
            QCOMPARE_LE(results["epsilon"].get<double>(), 1.0);
            QCOMPARE(results["private_rounds"].get<int>(), results["total_steps"].get<int>());
            QCOMPARE(results["rounds"].get<int>(), results["steps"].get<int>());
            endedEarly += results.contains("stopped_early") ? 1 : 0;
        }
        QCOMPARE_GT(endedEarly, 0);
    }

    void whatIsNotSoundIsRefusedWithItsReason() {
        for (const auto& [settings, reason] : std::vector<std::pair<Settings, std::string>>{
                 {{"federated.algorithm=scaffold"}, "more of a client"},
                 {{"federated.algorithm=feddyn"}, "more of a client"},
                 {{"federated.algorithm=fednova"}, "more of a client"},
                 {{"federated.algorithm=fedbuff"}, "not drawn independently"},
                 {{"federated.aggregation=median"}, "for a sum"},
                 {{"federated.personalisation=ditto"}, "own models"},
                 {{"federated.client_validation=0.2"}, "client_validation 0"},
                 {{"federated.deadline=3"}, "which clients were drawn"},
                 {{"compression.kind=top-k", "compression.memory=true"}, "into the next"},
                 {{"attack.kind=little"}, "honest ones"},
                 {{"schedule.kind=autolrs"}, "clients' losses"},
                 {{"schedule.kind=search", "data.validation=0"}, "needs validation rows"},
                 {{"model.batch_norm=true"}, "batch norm"},
                 {{"privacy.noise=1"}, "not both"},
                 {{"method=train"}, "Only the method federated"},
                 {{"method=ensemble"}, "Only the method federated"}}) {
            const Settings all = settings + Settings{"privacy.epsilon=3"};
            CHECK_CONTAINS(refusal([&all] { resultsOf(all); }), reason);
        }
        CHECK_CONTAINS(refusal([] { resultsOf({"federated.algorithm=scaffold", "federated.aggregation=median"}); }),
                       "needs federated.aggregation mean");
        CHECK_CONTAINS(refusal([] { resultsOf({"attack.kind=little", "attack.clients=10"}); }), "none of the 10");
    }
};

QTEST_GUILESS_MAIN(FederatedLabTest)
#include "federated_lab_test.moc"
