#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

#include <set>

using namespace paceline;
using namespace paceline::test;

namespace {

/// What a shell would offer for the last of `words`.
QStringList completed(const Program& paceline, const QStringList& words) {
    QStringList candidates;
    for (const QString& line : QString::fromStdString(paceline(QStringList("--complete") + words).out).split('\n')) {
        if (line.contains('\t')) {
            candidates << line.section('\t', 0, 0);
        }
    }
    return candidates;
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void quickstartSearchesAndLearns() {
        const Program paceline;
        const Finished run = paceline({"run", "quickstart", "--json"});
        QCOMPARE(run.status, 0);
        const Json record = run.json();
        QCOMPARE(record["status"].get<std::string>(), "finished");
        QCOMPARE_GE(record["results"]["test_accuracy"].get<double>(), 0.84);
        QCOMPARE(record["data_fingerprint"].get<std::string>().size(), 64U);
        QCOMPARE(paceline({"list", "--json"}).json().at(0)["results"].dump(), record["results"].dump());

        const auto points = paceline.points(1);
        QCOMPARE(rowsWhere(points, "metric", "train_loss").size(),
                 record["experiment"]["train"]["steps"].get<std::size_t>());
        std::set<std::string> stages;
        std::set<std::string> trials;
        for (const CsvRow& row : rowsWhere(points, "metric", "trial_loss")) {
            stages.insert(row.at("stage"));
            trials.insert(row.at("stage") + "." + row.at("trial"));
        }
        QCOMPARE_GE(stages.size(), 2U);
        QCOMPARE_GE(trials.size(), 7U);
    }

    void badInputIsRefusedBeforeARunExists() {
        const Program paceline;
        const QString notData = QString::fromStdString(paceline.home.write("notes.bin", "\x7F\x01hello"));
        const std::vector<std::pair<QStringList, std::string>> cases = {
            {runArguments("quickstart", {"train.stpes=5"}), "Did you mean “train.steps”?"},
            {runArguments("quickstart", {"optimizer.batch_size=0"}), "optimizer.batch_size must be at least 1"},
            {runArguments("quickstart", {"data.source=/no/such/file"}), "“/no/such/file” does not exist"},
            {runArguments("quickstart", {"data.source=" + notData}) << "--detach", "notes.bin"},
            {runArguments("quickstart", {"device=cuda:63"}), "device is cuda:63"},
            {{"run", "quikstart"}, "Did you mean “quickstart”?"},
            {{"run", "quickstart", "--jsno"}, "Did you mean “--json”?"},
            {{"show", "7"}, "There is no run 7"},
            {{"export", "--csv", "-", "--layout", "tall"}, "--layout must be"},
        };
        for (const auto& [arguments, message] : cases) {
            const Finished refused = paceline(arguments);
            CHECK_CONTAINS(refused.err, message);
            QCOMPARE(refused.status, 2);
            QCOMPARE(refused.out, "");
        }
        QVERIFY(paceline({"list", "--json"}).json().empty());
    }

    void divergedRunFailsSayingWhatToChange() {
        const Program paceline;
        const Finished run = paceline(runArguments("cosine", {"optimizer.lr=1e9", "schedule.max_lr=2"}));
        QCOMPARE(run.status, 1);
        CHECK_CONTAINS(run.err, "schedule.max_lr is ignored");
        CHECK_CONTAINS(run.json()["error"].get<std::string>(), "Lower optimizer.lr");
        QVERIFY(!std::isfinite(std::stod(rowsWhere(paceline.points(1), "metric", "train_loss").back().at("value"))));
    }

    void decimalCommaLocaleChangesNoNumber() {
        Program paceline;
        const QStringList arguments = runArguments("cosine", {"train.steps=20", "optimizer.lr=0.025"});
        const std::string plain = paceline(arguments).json()["results"]["weights_sha256"].dump();
        paceline.variables.insert("LC_ALL", "de_DE.UTF-8");
        QCOMPARE(paceline(arguments).json()["results"]["weights_sha256"].dump(), plain);
        QCOMPARE(rowsWhere(paceline.points(2), "metric", "lr").at(3).at("value"), "0.001");
    }

    void optionReferenceIsUpToDate() {
        QVERIFY2(Program()({"options-page"}).out == readTextFile(resourceFolder() / "manual" / "options.md", 1 << 20),
                 "docs/options.md is stale; run ./dev docs");
    }

    void manualNamesEveryCommand() {
        const std::string page = readTextFile(resourceFolder() / "manual" / "command-line.md", 1 << 20);
        const Program paceline;
        const std::string man = paceline({"man-page"}).out;
        const QStringList commands = completed(paceline, {""});
        QVERIFY(commands.contains("run") && !commands.contains("work"));
        for (QString command : commands) {
            CHECK_CONTAINS(page, "`" + command.toStdString());
            CHECK_CONTAINS(man, ".TP\n\\fB" + command.replace("-", "\\-").toStdString() + "\\fR");
        }
    }

    void completionKnowsTheArguments() {
        const Program paceline;
        QCOMPARE(completed(paceline, {"show", ""}), QStringList());
        QVERIFY(!std::filesystem::exists(paceline.home.path() / "history.sqlite"));
        paceline(runArguments("cosine", {"train.steps=1"}));
        paceline({"hosts", "add", "lab"});
        const std::vector<std::pair<QStringList, QStringList>> cases = {
            {{"re"}, {"resume", "repeat", "rename", "restore"}},
            {{"run", "quick"}, {"quickstart"}},
            {{"run", "--set", "seed=1", "--json", "quick"}, {"quickstart"}},
            {{"run", "quickstart", "--de"}, {"--detach"}},
            {{"run", "quickstart", "--set", "train.ste"}, {"train.steps="}},
            {{"run", "quickstart", "--set", "model.kind=res"}, {"model.kind=resnet8", "model.kind=resnet18"}},
            {{"run", "quickstart", "--host", ""}, {"lab"}},
            {{"delete", "1", ""}, {"1"}},
            {{"rename", "1", ""}, {}},
            {{"nonsense", ""}, {}},
        };
        for (const auto& [words, expected] : cases) {
            QCOMPARE(completed(paceline, words), expected);
        }
        QCOMPARE(paceline({"--complete", "export", "--csv", ""}).out, "files\n");
    }

    void inspectCountsTheSample() {
        const Json report = Program()({"inspect", "fashion-sample", "--json"}).json();
        QCOMPARE((std::vector<int>{report["rows"], report["features"], report["classes"]}),
                 (std::vector{10000, 784, 10}));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
