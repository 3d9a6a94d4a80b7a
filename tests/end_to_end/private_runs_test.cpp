#include "tests/end_to_end/small_runs.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

std::string visits(int first, int count) {
    std::string table;
    for (int row = first; row < first + count; ++row) {
        table += "site" + std::to_string(row % 12) + "," + std::to_string(row * 7 % 23) + "." + std::to_string(row) +
                 (row % 3 == 0 ? ",red," : ",blue,") + (row * 7 % 23 > 11 ? "big\n" : "small\n");
    }
    return table;
}

/// A run on twelve sites and one more, whose rows are `last`.
QStringList sitesWith(const Scratch& folder, const std::string& last, const QStringList& more = {}) {
    const std::string header = "site,size,colour,label\n";
    return runArguments("defaults",
                        QStringList{"method=federated", "model.kind=linear", "federated.rounds=5", "data.client=site",
                                    "federated.clients_per_round=6", "privacy.noise=1",
                                    "data.source=" + word(folder.write("sites.csv", header + last + visits(0, 240))),
                                    "data.test=" + word(folder.write("public.csv", header + visits(240, 60)))} +
                            more);
}

const QStringList longRun = {"method=federated",
                             "model.kind=linear",
                             "federated.clients=200",
                             "federated.rounds=1500",
                             "federated.clients_per_round=10",
                             "privacy.clip=0.1",
                             "threads=1"};

bool passes(const Program& paceline, double fraction) {
    const History history(paceline.home.path());
    return QTest::qWaitFor([&] { return !history.runs().empty() && history.run(1).progress.fraction > fraction; },
                           120'000);
}

} // namespace

class PrivateRunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingStoredRepeatsTheNoiseUnlessItIsSeeded() {
        const Program paceline;
        const Scratch folder;
        const std::string first = weightsOf(paceline(sitesWith(folder, "")));
        QCOMPARE(first.size(), 64U);
        QVERIFY(weightsOf(paceline({"repeat", "1", "--json"})) != first);
        // Nor does the checkpoint hold a generator's state.
        const QStringList branch = {"branch", "1", "--json", "--set", "federated.rounds=6"};
        QVERIFY(weightsOf(paceline(branch)) != weightsOf(paceline(branch)));
        const QStringList seeded = sitesWith(folder, "", {"privacy.seeded=true"});
        QCOMPARE(weightsOf(paceline(seeded)), weightsOf(paceline(seeded)));
    }

    void whatIsStoredDependsOnAClientOnlyThroughTheWeights() {
        // The two clients differ in name, size, categories, scale and labels. Updates too small for a float leave the
        // weights alike, so any other difference is a leak.
        const Scratch folder;
        std::vector<std::string> stored;
        for (const std::string& last :
             {std::string("zoe,3,red,small\n"),
              std::string("zurich,987654,magenta,BIG\nzurich,,blue,big\nzurich,5,red,big\n")}) {
            const Program paceline;
            const Finished run = paceline(sitesWith(folder, last, {"privacy.seeded=true", "optimizer.lr=1e-30"}));
            QVERIFY2(run.status == 0, run.err.c_str());
            Json shown = paceline.show(1);
            for (const char* varying : {"created", "ended", "uuid", "folder", "disk_bytes", "train_seconds",
                                        "steps_per_second", "cpu_seconds", "peak_memory_bytes"}) {
                shown.erase(varying);
                shown["results"].erase(varying);
            }
            std::string all =
                shown.dump(1) + paceline({"log", "1"}).out + History(paceline.home.path()).inputs(1).dump();
            for (CsvRow& point : paceline.points(1)) {
                QCOMPARE(point["client"], "");
                if (point["metric"].starts_with("test_") || point["metric"].starts_with("bytes_")) {
                    all += point["metric"] + point["value"];
                }
            }
            const Path files = History(paceline.home.path()).runFolder(1);
            stored.push_back(all + readFile(files / "preprocessing.json") + readFile(files / "final.safetensors"));
            for (const auto& file : std::filesystem::recursive_directory_iterator(paceline.home.path())) {
                for (const char* secret : {"zurich", "magenta", "987654", "site7", "train_loss"}) {
                    QVERIFY2(!file.is_regular_file() || readFile(file).find(secret) == std::string::npos, secret);
                }
            }
        }
        QCOMPARE(QString::fromLatin1(stored[0]).split('\n'), QString::fromLatin1(stored[1]).split('\n'));
    }

    void withoutPrivacyClientsAreScoredByName() {
        const Program paceline;
        const Scratch folder;
        const Json results =
            paceline(sitesWith(folder, "", {"privacy.noise=", "federated.client_validation=0.3"})).json()["results"];
        const Json& byName = results["client_shared_accuracy"];
        QVERIFY(byName.size() == 12 && byName.contains("site7"));
        QCOMPARE(std::min_element(byName.begin(), byName.end())->get<double>(),
                 results["worst_client_accuracy"].get<double>());
    }

    void rowsOfClientsAreNeverMadePublic() {
        const Program paceline;
        const Scratch folder;
        for (const auto& [last, setting, reason] :
             {std::tuple("", "data.test=", "cannot cut its test rows"),
              std::tuple("", "data.validation=0.1", "cannot cut its validation rows"),
              std::tuple("zoe,3,red,rare\n", "seed=0", "would give it away"),
              std::tuple("zoe,3 kg,red,big,secret\n", "seed=0", "line 2")}) {
            const Finished refused = paceline(sitesWith(folder, last, {setting}));
            QCOMPARE(refused.status, 2);
            CHECK_CONTAINS(refused.err, reason);
            QVERIFY(refused.err.find("secret") == std::string::npos);
        }
        CHECK_CONTAINS(paceline(sitesWith(folder, "", {"data.test=" + word(folder / "sites.csv")})).err,
                       "the clients' rows too");
    }

    void noCellOfAClientDecidesHowTheOthersAreRead() {
        const Program paceline;
        const Scratch folder;
        const auto table = [](int first) {
            std::string rows = "site,day,size,label\n";
            for (int row = first; row < first + 60; ++row) {
                rows += "s" + std::to_string(row % 6) + ",0" + std::to_string(1 + row % 9) + "/0" +
                        std::to_string(1 + row % 7) + "/2020," + std::to_string(row * 37 % 127) + "," +
                        std::to_string(row % 2) + "\n";
            }
            return rows;
        };
        const auto with = [&](const std::string& row, const QStringList& settings) {
            return paceline(sitesWith(folder, "",
                                      QStringList{"data.source=" + word(folder.write("dated.csv", table(0) + row)),
                                                  "data.test=" + word(folder.write("known.csv", table(60)))} +
                                          settings));
        };
        const Finished dated = with("s1,25/03/2020,5,1\n", {});
        QCOMPARE(dated.status, 2);
        CHECK_CONTAINS(dated.err, "data.dates");
        QCOMPARE(with("s1,25/03/2020,5,1\n", {"data.dates=day-first"}).status, 0);
        CHECK_CONTAINS(with("s1,02/03/2020,5,0.5\n", {"data.dates=day-first"}).err, "private run");
        const Path shouted = folder.write("shouted.csv", table(0).replace(0, 19, "SITE,DAY,SIZE,LABEL"));
        QCOMPARE(with("", {"data.dates=day-first", "data.source=" + word(shouted)}).status, 0);
    }

    void aBranchAddsToWhatItsParentSpent() {
        const Program paceline;
        const auto results = [&paceline](const QStringList& words) { return paceline(words).json()["results"]; };
        const QStringList twenty = longRun + QStringList{"federated.rounds=20"};
        QCOMPARE(paceline(runArguments("defaults", twenty + QStringList{"privacy.noise=1"})).status, 0);
        QCOMPARE(results({"branch", "1", "--json", "--set", "federated.rounds=30"})["epsilon"].dump(),
                 results(runArguments("defaults",
                                      longRun + QStringList{"privacy.noise=1", "federated.rounds=30"}))["epsilon"]
                     .dump());
        CHECK_CONTAINS(paceline({"branch", "1", "--set", "federated.rounds=30", "--set", "privacy.noise="}).err,
                       "on or off");

        QCOMPARE(paceline(runArguments("defaults", twenty + QStringList{"privacy.epsilon=2"})).status, 0);
        CHECK_CONTAINS(paceline({"branch", "4", "--set", "federated.rounds=30"}).err, "Raise privacy.epsilon above 2");
        const Json more =
            results({"branch", "4", "--json", "--set", "federated.rounds=30", "--set", "privacy.epsilon=3"});
        const Finished tighter = paceline(
            {"branch", "1", "--set", "federated.rounds=30", "--set", "privacy.noise=", "--set", "privacy.epsilon=0.5"});
        CHECK_CONTAINS(tighter.err, "leaves no round");
        QCOMPARE(more["private_rounds"].get<int>(), 30);
        CHECK_NEAR(more["epsilon"].get<double>(), 2.99, 0.01);
    }

    void aBranchCountsWhatItsParentSpentAfterTheCheckpoint() {
        const Program paceline;
        QCOMPARE(
            paceline(runArguments("defaults", longRun + QStringList{"privacy.noise=1", "federated.rounds=20"})).status,
            0);
        // As a crash 7 rounds later would have left it.
        replaceFile(History(paceline.home.path()).runFolder(1) / "privacy.json",
                    R"([{"chance": 0.05, "noise": 1, "rounds": 27}])");
        QCOMPARE(paceline({"branch", "1", "--json", "--set", "federated.rounds=30"})
                     .json()["results"]["private_rounds"]
                     .get<int>(),
                 37);
    }

    void roundsThatACrashLosesAreSpentAndAStopLosesNone() {
        const Program paceline;
        const auto process = paceline.start(
            runArguments("defaults", longRun + QStringList{"privacy.epsilon=5", "checkpoint_seconds=1000"}));
        QVERIFY(passes(paceline, 0.02));
        process->kill();
        process->waitForFinished();
        int seen = 0;
        for (CsvRow& point : paceline.points(1)) {
            seen = std::max(seen, std::stoi(point["step"]));
        }
        const Json resumed = paceline({"resume", "1", "--json"}).json()["results"];
        QCOMPARE_GT(seen, 0);
        QCOMPARE_GE(resumed["private_rounds"].get<int>(), resumed["total_steps"].get<int>() + seen);
        CHECK_NEAR(resumed["epsilon"].get<double>(), 4.99, 0.01);

        QCOMPARE(stoppedRun(paceline, runArguments("defaults", longRun + QStringList{"privacy.epsilon=5"})), 2);
        QCOMPARE(paceline({"resume", "2", "--json"}).json()["results"]["private_rounds"].get<int>(), 1500);
    }
};

QTEST_GUILESS_MAIN(PrivateRunsTest)
#include "private_runs_test.moc"
