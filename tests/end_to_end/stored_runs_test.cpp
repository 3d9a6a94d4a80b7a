#include "base/safetensors.h"
#include "history/history.h"
#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

#include <fstream>

using namespace paceline;
using namespace paceline::test;
namespace fs = std::filesystem;

namespace {

Path fixture() {
    return fs::canonical(caseFile("../fixtures/methods-1"));
}

Json outcomeOf(int id) {
    return Json::parse(readFile(fixture() / "outcomes" / (std::to_string(id) + ".json")));
}

/// LibTorch picks its kernels by the processor, so only one of the same kind gives the same bits.
bool hasTheFixturesProcessor() {
    const std::string kind = readFile(fixture() / "processor.txt");
    std::ostringstream own;
    own << std::ifstream("/proc/cpuinfo").rdbuf();
    return own.str().find(kind) != std::string::npos;
}

struct StoredRuns : Program {
    Scratch exports;

    void copyHome() const {
        fs::copy(fixture() / "home", home.path(), fs::copy_options::recursive);
        findData();
    }

    void findData() const {
        History(home.path())
            .database()
            .run("UPDATE runs SET experiment = replace(experiment, '/fixture-data', ?)", (fixture() / "data").string());
    }

    [[nodiscard]] Finished predict(int id, const Json& outcome, const QStringList& choice = {}) const {
        const QStringList usual = QString::fromStdString(outcome["choice"]).split(' ', Qt::SkipEmptyParts);
        const QString rows = QString::fromStdString(fixture() / "data" / outcome["rows"].get<std::string>());
        return (*this)(QStringList{"predict", QString::number(id), rows, "--json"} + (choice.empty() ? usual : choice));
    }

    [[nodiscard]] Finished exportWeights(int id, const QStringList& choice = {}) const {
        const QString file = QString::fromStdString(exports / "out.safetensors");
        return (*this)(QStringList{"export-weights", QString::number(id), file} + choice);
    }
};

void compareResults(const Json& results, const Json& stored, bool isExact) {
    const QTest::ThrowOnFailEnabler leavesTheTest;
    if (isExact) {
        QCOMPARE(results.at("weights_sha256").dump(), stored["weights_sha256"].dump());
        QCOMPARE(results.at("total_steps").dump(), stored["total_steps"].dump());
        QCOMPARE(results.value("bytes_up", Json()).dump(), stored.value("bytes_up", Json()).dump());
    }
    QCOMPARE(results.at("steps").dump(), stored["steps"].dump());
    const char* score =
        stored.contains("objective") ? "objective" : (stored.contains("test_accuracy") ? "test_accuracy" : "test_loss");
    CHECK_NEAR(results.at(score).get<double>(), stored[score].get<double>(), 0.1 * stored[score].get<double>());
}

void flipLastNumber(const Path& file) {
    std::string bytes = readFile(file);
    bytes[bytes.size() - 3] ^= 1;
    replaceFile(file, bytes);
}

void zeroTensors(const Path& file) {
    std::string bytes = readFile(file);
    const std::size_t start = (bytes.find("]}}") + 3 + 7) / 8 * 8;
    replaceFile(file, bytes.substr(0, start) + std::string(bytes.size() - start, '\0'));
}

} // namespace

/// Runs of every method as a released program left them; see tests/fixtures/make_history.sh.
class StoredRunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void endsAsTheReleaseDid_data() {
        QTest::addColumn<int>("id");
        const StoredRuns paceline;
        paceline.copyHome();
        std::set<std::string> stopped;
        for (const RunRecord& run : History(paceline.home.path()).runs()) {
            QTest::newRow(run.name.c_str()) << static_cast<int>(run.id);
            if (run.status == Status::Stopped) {
                stopped.insert(run.method);
            }
        }
        QCOMPARE(stopped.size(), 6U);
    }
    void endsAsTheReleaseDid() {
        QFETCH(int, id);
        const Json outcome = outcomeOf(id);
        const StoredRuns paceline;
        paceline.copyHome();
        const RunRecord run = History(paceline.home.path()).run(id);
        // A stopped search goes on under today's controller.
        const bool isMigrated = run.status == Status::Stopped && run.name == "search";
        const bool isExact = run.method == "sparse-sgd" || (hasTheFixturesProcessor() && !isMigrated);
        if (fs::exists(paceline.home / "runs" / std::to_string(id) / "final.safetensors")) {
            QCOMPARE(paceline.exportWeights(id).status, 0);
            QCOMPARE(paceline.predict(id, outcome).json()["predictions"].size(),
                     outcome["predicted"]["predictions"].size());
        }
        if (run.status == Status::Stopped) {
            const Finished resumed = paceline({"resume", QString::number(id), "--json"});
            CHECK_CONTAINS(resumed.err, "Resumed from the checkpoint");
            compareResults(resumed.json()["results"], outcome["results"], isExact);
        }
        const Finished predicted = paceline.predict(id, outcome);
        QVERIFY2(predicted.status == 0, predicted.err.c_str());
        QCOMPARE(predicted.json()["classes"].dump(), outcome["predicted"]["classes"].dump());
        if (isExact) {
            QCOMPARE(predicted.json()["predictions"].dump(), outcome["predicted"]["predictions"].dump());
        }
        const Json expected = outcome["predicted"].value("probabilities", Json::array());
        for (std::size_t row = 0; row < expected.size() && (isExact || run.status == Status::Finished); ++row) {
            CHECK_NEAR(predicted.json()["probabilities"][row][0].get<double>(), expected[row][0].get<double>(), 1e-5);
        }
    }

    void bundledRunsResume() {
        const StoredRuns paceline;
        QCOMPARE(paceline({"import", QString::fromStdString(fixture() / "stopped.paceline")}).status, 0);
        paceline.findData();
        for (int id = 0; const int original : {3, 8, 11, 12}) {
            const Finished resumed = paceline({"resume", QString::number(++id), "--json"});
            CHECK_CONTAINS(resumed.err, "Resumed from the checkpoint");
            compareResults(resumed.json()["results"], outcomeOf(original)["results"], hasTheFixturesProcessor());
        }
    }

    void damageIsNamed_data() {
        QTest::addColumn<int>("id");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("choice");
        // Whether the run's weights_sha256 covers the file, which is all that the release stored.
        QTest::addColumn<bool>("isCovered");
        QTest::newRow("final") << 14 << "final.safetensors" << QStringList() << true;
        QTest::newRow("best") << 14 << "best.safetensors" << QStringList{"--best"} << false;
        QTest::newRow("fens") << 15 << "fens.final.safetensors" << QStringList() << true;
        QTest::newRow("fens, best") << 15 << "fens.best.safetensors" << QStringList{"--best"} << true;
        QTest::newRow("client") << 15 << "clients/1.final.safetensors" << QStringList{"--client=1"} << true;
        QTest::newRow("client, best") << 15 << "clients/1.best.safetensors" << QStringList{"--best"} << false;
        QTest::newRow("tuned client") << 16 << "clients/1.final.safetensors" << QStringList{"--client=1"} << true;
        QTest::newRow("sparse") << 17 << "final.safetensors" << QStringList() << true;
    }
    void damageIsNamed() {
        QFETCH(int, id);
        QFETCH(QString, file);
        QFETCH(QStringList, choice);
        QFETCH(bool, isCovered);
        const StoredRuns paceline;
        paceline.copyHome();
        const int repeat = paceline({"repeat", QString::number(id), "--json"}).json()["id"];
        for (const int run : {id, repeat}) {
            const Path path = paceline.home / "runs" / std::to_string(run) / file.toStdString();
            QCOMPARE(paceline.predict(run, outcomeOf(id), choice).status, 0);
            run == repeat || isCovered ? flipLastNumber(path) : zeroTensors(path);
            const Finished refused = paceline.predict(run, outcomeOf(id), choice);
            QCOMPARE(refused.status, 2);
            CHECK_CONTAINS(refused.err, "damaged");
            CHECK_CONTAINS(refused.err, path.string());
        }
    }

    void otherDamageIsNamed() {
        const StoredRuns paceline;
        paceline.copyHome();
        const int repeat = paceline({"repeat", "14", "--json"}).json()["id"];
        const auto refusalAfter = [&](int id, const char* name, const std::string& part, const std::string& with) {
            const Path file = paceline.home / "runs" / std::to_string(id) / name;
            const std::string whole = readFile(file);
            replaceFile(file, std::string(whole).replace(whole.find(part), part.size(), with));
            std::string said = paceline.predict(id, outcomeOf(14)).err;
            replaceFile(file, whole);
            return said;
        };
        const std::string damaged = "preprocessing.json: The file is damaged";
        CHECK_CONTAINS(refusalAfter(repeat, "preprocessing.json", "green", "greed"), damaged);
        CHECK_CONTAINS(refusalAfter(14, "preprocessing.json", "\"fill\"", "\"fall\""), damaged);
        CHECK_CONTAINS(refusalAfter(14, "preprocessing.json", "\"shape\"", "\"share\""), damaged);
        CHECK_CONTAINS(refusalAfter(14, "final.safetensors", "input_mean", "input_meal"),
                       "final.safetensors: The file is damaged");
        CHECK_CONTAINS(refusalAfter(repeat, "final.safetensors", ", 0, ", ", 1, "), "final.safetensors” is damaged");

        // An export is the user's to change, so it has no checksum.
        QCOMPARE(paceline.exportWeights(repeat).status, 0);
        flipLastNumber(paceline.exports / "out.safetensors");
        QVERIFY(!readSafetensors(paceline.exports / "out.safetensors").empty());

        const Path weights = paceline.home / "runs/14/final.safetensors";
        replaceFile(weights, std::string(fs::file_size(weights), '\0'));
        CHECK_CONTAINS(paceline.exportWeights(14).err, "final.safetensors” is damaged");
    }
};

QTEST_GUILESS_MAIN(StoredRunsTest)
#include "stored_runs_test.moc"
