#include "history/history.h"
#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

const QStringList small = {"model.hidden=[16]", "train.steps=1500", "optimizer.batch_size=32", "threads=1"};

std::string weightsOf(const Finished& run) {
    return run.status == 0 ? run.json()["results"]["weights_sha256"].get<std::string>() : run.err;
}

std::vector<std::string> valuesOf(const Program& paceline, int id, const std::string& metric) {
    std::vector<std::string> values;
    for (const CsvRow& row : rowsWhere(paceline.points(id), "metric", metric)) {
        values.push_back(row.at("value"));
    }
    return values;
}

/// Starts run 1 and pauses it once it has begun. It must go on for a second or so, as a request takes time.
bool pausesAtItsStart(const Program& paceline, const QStringList& settings) {
    paceline(runArguments("quickstart", settings) << "--detach");
    History history(paceline.home.path());
    const auto reaches = [&](const auto& state) {
        return QTest::qWaitFor([&] { return state(history.run(1)); }, 120'000);
    };
    const bool hasBegun = reaches([](const RunRecord& run) { return !run.fingerprint.empty(); });
    history.request(1, Request::Pause);
    return hasBegun && reaches([](const RunRecord& run) { return run.status == Status::Paused; });
}

} // namespace

class DerivedRunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFoundScheduleReplaysStepForStep() {
        const Program paceline;
        const Finished searched = paceline(runArguments("quickstart", small));
        const QString file = QString::fromStdString(paceline.home / "rates.csv");
        QCOMPARE(paceline({"export", "1", "--schedule", file}).status, 0);
        const Finished replayed =
            paceline(runArguments("quickstart", small + QStringList{"schedule.kind=file", "schedule.file=" + file}));
        QCOMPARE(valuesOf(paceline, 2, "train_loss"), valuesOf(paceline, 1, "train_loss"));
        QCOMPARE(valuesOf(paceline, 2, "validation_loss").back(), valuesOf(paceline, 1, "validation_loss").back());
        QCOMPARE(replayed.json()["results"]["total_steps"].get<int>(), 1500);

        const Json results = searched.json()["results"];
        QCOMPARE_GT(results["peak_memory_bytes"].get<double>(), 2e7);
        QCOMPARE_GT(results["cpu_seconds"].get<double>(), 0);
        QCOMPARE_GE(results["steps_per_second"].get<double>() * results["train_seconds"].get<double>(),
                    results["total_steps"].get<double>());
    }

    void aRateSetByHandIsRecordedAndReplayed() {
        const Program paceline;
        QVERIFY(pausesAtItsStart(paceline, small + QStringList{"train.steps=16000"}));
        QCOMPARE(paceline({"rate", "1", "-3"}).status, 2);
        QCOMPARE(paceline({"rate", "1", "0.0123"}).status, 0);
        const Finished original = paceline({"resume", "1", "--json"});
        CHECK_CONTAINS(original.json()["experiment"]["schedule"]["manual"].get<std::string>(), ": 0.0123");
        const std::vector<std::string> rates = valuesOf(paceline, 1, "lr");
        QCOMPARE(rates.size(), 16000U);
        QCOMPARE(rates.back(), "0.0123");

        const Finished repeat = paceline({"repeat", "1", "--json"});
        QCOMPARE(weightsOf(repeat), weightsOf(original));
        QVERIFY(valuesOf(paceline, 2, "lr") == rates);
        CHECK_CONTAINS(repeat.err, "those of run 1, bit for bit");
        CHECK_CONTAINS(paceline({"rate", "1", "0.1"}).err, "not running");
    }

    void aRateByHandInATrialGoesOnFromTheKeptPath() {
        const Program paceline;
        const QStringList brief = small + QStringList{"train.steps=400"};
        paceline(runArguments("quickstart", brief + QStringList{"schedule.manual=7: 0.02"}));
        paceline(runArguments("quickstart", brief + QStringList{"schedule.kind=constant", "optimizer.lr=0.02"}));
        QCOMPARE(valuesOf(paceline, 1, "train_loss").size(), 400U);
        QCOMPARE(valuesOf(paceline, 1, "train_loss"), valuesOf(paceline, 2, "train_loss"));
    }

    void aLongerBranchEqualsTheLongerRun() {
        const Program paceline;
        const QStringList constant = small + QStringList{"schedule.kind=constant"};
        paceline(runArguments("quickstart", constant + QStringList{"train.steps=200"}));
        const std::string whole =
            weightsOf(paceline(runArguments("quickstart", constant + QStringList{"train.steps=500"})));
        CHECK_CONTAINS(paceline({"branch", "1"}).err, "raise train.steps");
        CHECK_CONTAINS(paceline({"branch", "1", "--set", "train.steps=500", "--set", "model.hidden=[8]"}).err,
                       "model.hidden");
        QCOMPARE(weightsOf(paceline({"branch", "1", "--set", "train.steps=500", "--json"})), whole);
        QVERIFY(valuesOf(paceline, 3, "train_loss") == valuesOf(paceline, 2, "train_loss"));
        QCOMPARE(valuesOf(paceline, 3, "test_accuracy").size(), 1U);

        const Finished searched =
            paceline({"branch", "1", "--set", "train.steps=700", "--set", "schedule.kind=search", "--json"});
        QCOMPARE(valuesOf(paceline, 4, "train_loss").size(), 700U);
        QCOMPARE_GT(std::stoi(rowsWhere(paceline.points(4), "metric", "trial_loss").at(0).at("step")), 200);
        QCOMPARE(paceline({"delete", "1", "--forever"}).status, 0);
        QCOMPARE(weightsOf(paceline({"repeat", "4", "--json"})), weightsOf(searched));
    }

    void branchesBackupsAndBundlesOfALiveRunGoOn() {
        const Program paceline;
        const Program restored;
        const Program imported;
        QVERIFY(pausesAtItsStart(paceline, small + QStringList{"train.steps=16000"}));
        const QString bundle = QString::fromStdString(paceline.home / "run.paceline");
        QCOMPARE(paceline({"backup", QString::fromStdString(restored.home.path())}).status, 0);
        QCOMPARE(paceline({"export", "1", "--bundle", bundle}).status, 0);
        QCOMPARE(imported({"import", bundle}).status, 0);
        const std::string unchanged = weightsOf(paceline({"branch", "1", "--json"}));
        const std::string decayed = weightsOf(paceline({"branch", "1", "--set", "schedule.kind=cosine", "--json"}));
        const std::string whole = weightsOf(paceline({"resume", "1", "--json"}));
        QCOMPARE(unchanged, whole);
        QCOMPARE_NE(decayed, whole);
        QCOMPARE(valuesOf(paceline, 3, "train_loss").size(), 16000U);
        QCOMPARE(weightsOf(restored({"resume", "1", "--json"})), whole);
        QCOMPARE(weightsOf(imported({"resume", "1", "--json"})), whole);
    }

    void aStoppedRunHasItsWeights() {
        const Program paceline;
        QVERIFY(pausesAtItsStart(paceline, small + QStringList{"train.steps=100000000"}));
        const QStringList save = {"export-weights", "1", QString::fromStdString(paceline.home / "out.safetensors")};
        CHECK_CONTAINS(paceline(save).err, "Stopping a run");
        paceline({"stop", "1"});
        QCOMPARE(paceline(save).status, 0);
        CHECK_CONTAINS(readFile(paceline.home / "out.safetensors"), "fc2.weight");
    }

    void commandsTidyTheHistory() {
        const Program paceline;
        History history(paceline.home.path());
        for (const double accuracy : {0.8, 0.9, 0.95}) {
            const RunClaim claim = history.create({});
            history.setResults(claim.id, {{"test_accuracy", accuracy}});
            history.setStatus(claim.id, Status::Finished);
        }
        const auto listed = [&](const QStringList& flags) {
            std::string ids;
            for (const Json& run : paceline(QStringList{"list", "--json"} + flags).json()) {
                ids += run["id"].dump();
            }
            return ids;
        };
        paceline({"rename", "1", "Übung"});
        paceline({"tag", "1", "2", "--add", "keep"});
        paceline({"archive", "2"});
        paceline({"delete", "3"});
        QCOMPARE(listed({}) + " " + listed({"--archived"}) + " " + listed({"--bin"}), "1 2 3");
        paceline({"restore", "2", "3"});
        QCOMPARE(listed({"--filter", "übung or test_accuracy > 0.88 -tag:keep"}), "13");
        QCOMPARE(parseCsv(paceline({"export", "--filter", "tag:keep", "--layout", "runs", "--csv", "-"}).out).size(),
                 2U);
        CHECK_CONTAINS(paceline({"list", "--filter", "test_acuracy > 0.5"}).err, "Did you mean");
    }
};

QTEST_GUILESS_MAIN(DerivedRunsTest)
#include "derived_runs_test.moc"
