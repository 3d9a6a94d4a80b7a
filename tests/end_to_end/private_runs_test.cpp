#include "tests/end_to_end/small_runs.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

std::string visits(int first, int count) {
    std::string table;
    for (int row = first; row < first + count; ++row) {
        table += "site" + std::to_string(row % 12) + "," + std::to_string(row * 7 % 23) +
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
                                    "data.source=" + word(folder.write("sites.csv", header + visits(0, 240) + last)),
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
              std::string("zurich,987654,magenta,big\nzurich,,blue,big\nzurich,5,red,big\n")}) {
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

    void rowsOfClientsAreNeverMadePublic() {
        const Program paceline;
        const Scratch folder;
        for (const auto& [last, setting, reason] :
             {std::tuple("", "data.test=", "cannot cut its test rows"),
              std::tuple("", "data.validation=0.1", "cannot cut its validation rows"),
              std::tuple("zoe,3,red,rare\n", "seed=0", "would give it away")}) {
            const Finished refused = paceline(sitesWith(folder, last, {setting}));
            QCOMPARE(refused.status, 2);
            CHECK_CONTAINS(refused.err, reason);
        }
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
        QCOMPARE(more["private_rounds"].get<int>(), 30);
        CHECK_NEAR(more["epsilon"].get<double>(), 2.99, 0.01);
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
