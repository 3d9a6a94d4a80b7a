#include "exchange/bundle.h"
#include "experiment/experiment_file.h"
#include "experiment/parameters.h"
#include "experiment/search_space.h"
#include "history/recorder.h"
#include "history/run_edits.h"
#include "history/studies.h"
#include "history/study_scores.h"
#include "methods/federated_tuning/description/keys.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "placement/ssh/hosts.h"
#include "tests/support/checks.h"
#include "tests/ui/support/window_driver.h"
#include "ui/forms/form_page.h"
#include "ui/forms/typed_choices.h"
#include "ui/methods/script/picture_strip.h"
#include "ui/runs/run_page.h"
#include "ui/runs/run_table.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>
#include <QSlider>
#include <QTabBar>
#include <QTreeWidget>
#include <nlohmann/json.hpp>

using namespace paceline;
using test::patience;

namespace {

/// A window, and a folder for scripts.
struct ScriptWindow : test::WindowDriver {
    [[nodiscard]] Experiment experiment() const { return find<ExperimentForm>().experiment(); }
    [[nodiscard]] std::vector<RunRecord> runs() const { return History(home.path()).runs(); }
    [[nodiscard]] QTabBar& tabBar() const { return *find<RunPage>().findChild<QTabBar*>(Qt::FindDirectChildrenOnly); }
    [[nodiscard]] QString tabInFront() const { return tabBar().tabText(tabBar().currentIndex()); }

    [[nodiscard]] QString tabs() const {
        QStringList titles;
        for (int index = 0; index < tabBar().count(); ++index) {
            titles << (tabBar().isTabVisible(index) ? QStringList(tabBar().tabText(index)) : QStringList());
        }
        return titles.join(", ");
    }

    void turnTo(const QString& title) const {
        QTRY_VERIFY_WITH_TIMEOUT(tabs().contains(title), patience);
        for (int index = 0; index < tabBar().count(); ++index) {
            if (tabBar().tabText(index) == title) {
                QTest::mouseClick(&tabBar(), Qt::LeftButton, {}, tabBar().tabRect(index).center());
            }
        }
    }

    template <typename Widget = QWidget>
    [[nodiscard]] QList<Widget*> inSight(const QString& name = {}) const {
        QCoreApplication::processEvents(); // A layout shows its new widgets then.
        QList<Widget*> found = window->findChildren<Widget*>(name);
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return found;
    }

    /// Of the label of that name that is in sight.
    [[nodiscard]] QString label(const QString& name) const {
        const QList<QLabel*> labels = inSight<QLabel>(name);
        return labels.isEmpty() ? QString() : labels.front()->text();
    }

    /// Opens the window, drops the script on it, and presses Start.
    void launch(const std::string& source) {
        open();
        drop(code.write("train.py", source));
        click("start");
    }

    /// Stores a finished run of a script.
    void store(const std::function<void(Recorder&, const Path& folder)>& record) const {
        History history(home.path());
        const RunClaim claim = history.create(scriptExperiment({"true"}, code.path()));
        Recorder recorder(home.path(), claim.id);
        record(recorder, history.runFolder(claim.id));
        recorder.flush();
        history.change(claim.id, {.status = Status::Finished});
    }

    test::Scratch code;
};

Json media(const std::string& name, int step, const std::string& kind, Json fields) {
    fields.update({{"name", name}, {"step", step}, {"seconds", step}, {"kind", kind}});
    return fields;
}

void savePicture(const Path& file, QColor colour) {
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(colour);
    std::filesystem::create_directories(file.parent_path());
    QVERIFY(image.save(QString::fromStdString(file)));
}

} // namespace

class ScriptWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QLocale::setDefault(QLocale(QLocale::English)); }

    void theFormOffersAFederatedAlgorithmsFile() {
        ScriptWindow app;
        app.open();
        app.drop(app.code.write("a.toml", "method = 'federated'\n[federated]\nalgorithm = 'script'\nrounds = 3"));
        app.drop(app.code.write("server.py", "def aggregate(weights, updates, server): return weights"));
        QVERIFY(!app.inSight("federated.script").isEmpty() && !app.inSight("data.source").isEmpty());
        app.drop(app.code.write("clients.py", R"(
def initialize(server): return {"w": [0.0]}
def fit(weights, client): return weights, 1, {"loss": client.params["loss"]}
)"));
        for (const char* key : {"data.source", "model.kind", "federated.partition", "attack.kind", "ranks"}) {
            QVERIFY2(app.inSight(key).isEmpty(), key);
        }
        const QString python = qEnvironmentVariable("PACELINE_TEST_PYTHON");
        if (python.isEmpty()) {
            QSKIP("PACELINE_TEST_PYTHON must name a Python with NumPy, as it does in .ci/run.");
        }
        app.find<ExperimentForm>().load(
            app.experiment().with({{"federated.python", python.toStdString()}, {"params.loss", 0.5}}));
        QCOMPARE(app.inSight("params.loss").size(), 1);
        app.click("start");
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("clientLoss"), 10U * 3, patience);
        QTRY_VERIFY_WITH_TIMEOUT(app.tabs().startsWith("Federation, Code"), patience);
    }

    void aDroppedScriptFillsTheForm() {
        ScriptWindow app;
        app.open();
        const Path script = app.code.write("my code/train {it}.py", "");
        app.drop(script);
        QCOMPARE(commandOf(app.experiment()).at(1), "train {it}.py");
        QCOMPARE(app.experiment()[keys::script::folder], script.parent_path().string());
        for (const char* key : {"data.source", "model.kind", "optimizer.kind", "train.steps", "ranks"}) {
            QVERIFY2(app.inSight(key).isEmpty(), key);
        }
        QTRY_VERIFY(app.find<QLineEdit>("script.command").width() > app.find<QLineEdit>("name").width());

        const Path python = script.parent_path() / ".venv/bin/python";
        std::filesystem::create_directories(python.parent_path());
        std::filesystem::create_symlink("/bin/sh", python);
        app.window->openPath(QString::fromStdString(script));
        QCOMPARE(commandOf(app.experiment()).front(), python.string());

        app.drop(app.code.write("rows.jsonl", "{}"));
        QCOMPARE(app.experiment()[keys::method], "train");
        QCOMPARE(app.inSight("data.source").size(), 1);
    }

    void parametersAreTypedAndFollowTheCommand() {
        ScriptWindow app;
        app.open();
        app.drop(app.code.write("train.py", ""));
        app.type("script.command", "echo {old}");
        app.type("script.command", "echo {width} {code}");
        QVERIFY(app.inSight("params.old").isEmpty());
        QVERIFY(app.find<ExperimentForm>().firstProblem() != nullptr);
        app.type("params.width", "128");
        app.type("params.code", "\"12\"");
        app.click("addParameter");
        QTest::keyClicks(app.inSight("parameterName").back(), "fast");
        app.type("params.fast", "true");
        QVERIFY(parametersOf(app.experiment()) ==
                Values({{"width", std::int64_t{128}}, {"code", std::string("12")}, {"fast", true}}));
        QVERIFY(app.find<QLineEdit>("command").text().endsWith(
            R"(--set 'params.code="12"' --set params.fast=true --set params.width=128)"));

        QLineEdit* name = app.inSight<QLineEdit>("parameterName").back();
        name->selectAll();
        QTest::keyClicks(name, "width");
        QVERIFY(app.find<ExperimentForm>().firstProblem() != nullptr);
        QTest::mouseClick(app.inSight("removeParameter").back(), Qt::LeftButton);
        const Experiment typed = app.experiment();
        QCOMPARE(parametersOf(typed).size(), 2);

        app.click("start");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("runState"), "finished", patience);
        app.turnTo("Log");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QPlainTextEdit>("log").toPlainText().contains("  128 12"), patience);
        app.find<ExperimentForm>().load({});
        app.trigger("duplicate");
        QVERIFY(parametersOf(app.experiment()) == parametersOf(typed));
        QCOMPARE(app.inSight<QLineEdit>("params.code").front()->text(), "\"12\"");
    }

    void theSearchSpaceKeepsParametersAndChoices() {
        ScriptWindow app;
        app.open();
        app.drop(app.code.write("tune.toml", "method = \"script\"\n"
                                             "script.command = [\"true\"]\n"
                                             "params = {lr = 0.1, kind = \"sgd\", mode = \"a\"}\n"
                                             "study = {tune = 3, metric = \"val/loss\"}\n"
                                             "tuning.space = [{key = \"params.lr\", low = 0.01, high = 1.0}, {key = "
                                             "\"params.kind\", values = [\"sgd\", \"a, b\", \"1\", 1.0]}]\n"));
        QCOMPARE(app.inSight<QLineEdit>("values").front()->text(), R"(sgd, "a, b", "1", 1.0)");
        QCOMPARE(app.inSight("study.metric").size(), 1);
        app.type("high", "2");
        app.click("addDimension");
        QTest::keyClick(app.inSight("values").back(), Qt::Key_End);
        QTest::keyClicks(app.inSight("values").back(), ", b");
        QCOMPARE(formatSearchSpace(app.experiment()[keys::tuning::space]),
                 R"([{ key = "params.lr", low = 0.01, high = 2 }, )"
                 R"({ key = "params.kind", values = ["sgd", "a, b", "1", 1.0] }, )"
                 R"({ key = "params.mode", values = ["a", "b"] }])");
        const Strings awkward = {R"("true")", "true", "\"say \\\"a, b\\\"\"", "[1,2]", "\"\"", "\"[\"", "-1e-5"};
        QCOMPARE(choicesIn(choicesText(awkward)), awkward);
    }

    void theFormListsWhatAHostWouldGet() {
        ScriptWindow app;
        saveHost(app.home.path(), {.name = "box", .destination = "127.0.0.1"});
        app.code.write("model/net.py", "");
        app.code.write("weights.pt", "");
        app.open();
        app.drop(app.code.write("train.py", ""));
        QVERIFY(app.inSight("copiedFiles").isEmpty());
        app.find<PlacementPicker>().choose({{"box"}});
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QPlainTextEdit>("copiedFiles").toPlainText(), "model/net.py\ntrain.py",
                                  patience);
        QVERIFY(app.label("copiedSummary").contains("2 files"));
    }

    void nothingThatIsOpenedOrImportedRuns() {
        ScriptWindow app;
        const Path mark = app.code / "ran";
        Experiment command = scriptExperiment({"touch", mark}, app.code.path());
        writeExperimentFile(command, app.code / "one.paceline.toml");
        const test::Scratch elsewhere;
        History other(elsewhere.path());
        const RunClaim running = other.create(command);
        command.assign("study.grid.params.x=[1, 2]");
        writeExperimentFile(command, app.code / "study.toml");
        createStudy(other, command);
        exportBundle(other, {1, 2, 3}, app.code / "runs.paceline");
        const Json init = {{"protocol", 1},    {"key", std::string(32, 'a')}, {"name", "base"},
                           {"started", 86400}, {"command", {"touch", mark}},  {"folder", app.code.path()}};
        app.code.write("a.paceline.jsonl", Json{{"init", init}}.dump() + "\n");
        app.code.write("train.py", "open('ran', 'w')");
        app.open();
        for (const char* file : {"train.py", "one.paceline.toml", "study.toml", "runs.paceline", "a.paceline.jsonl"}) {
            app.drop(app.code / file);
            app.window->openPath(QString::fromStdString(app.code / file)); // As a double click does.
        }
        QTRY_VERIFY_WITH_TIMEOUT(app.runs().size() == 4 && hasEnded(app.runs().back().status), patience);
        // A new window wakes the queue, and a later study has to pass through it.
        app.open();
        Experiment later = scriptExperiment({"true"}, app.code.path());
        later.assign("study.seeds=[0]");
        app.trigger("new");
        app.find<ExperimentForm>().load(later);
        app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(app.runs().size() == 5 && app.runs().back().status == Status::Finished, patience);
        QVERIFY(std::ranges::all_of(app.runs(), hasEnded, &RunRecord::status));
        QVERIFY(!std::filesystem::exists(mark));
    }

    void aDroppedTensorBoardFolderIsImported() {
        const ScriptWindow source;
        source.store([](Recorder& recorder, const Path&) { recorder.add({"loss"}, {{1}, 0.25}); });
        ScriptWindow app;
        carryOut({.format = ExportFormat::TensorBoard, .target = app.code / "logs"}, History(source.home.path()));
        app.open();
        app.drop(app.code / "logs");
        QTRY_VERIFY_WITH_TIMEOUT(app.runs().size() == 1 && app.runs().front().result("loss") == 0.25, patience);

        app.drop(app.code.write("bad.paceline.jsonl", "<b>no</b>\n"));
        QTRY_VERIFY_WITH_TIMEOUT(!app.inSight<QMessageBox>().isEmpty(), patience);
        QVERIFY(app.find<QMessageBox>().informativeText().contains("bad.paceline.jsonl"));
    }

    void theStartCardRunsTheExample() {
        ScriptWindow app;
        app.open();
        app.click("start-script");
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("val_loss") > 1 && !app.inSight<Chart>("loss").isEmpty(), patience);
    }

    void aLiveScriptShowsItsLatestValuesAndNoProgress() {
        ScriptWindow app;
        app.launch("import time\nprint('step 1 loss=3')\nprint('step 2 loss=0.5 test_accuracy=95')\ntime.sleep(600)");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("test_accuracy"), "95", patience);
        QCOMPARE(app.label("loss"), "0.5");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("runState").simplified(), "running · step 2", patience);
        QVERIFY(app.inSight<QProgressBar>().isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(app.tabs(), "Metrics, Log, Code, Resources, Settings", patience);
        app.turnTo("Resources");
        QCOMPARE(app.inSight<Chart>().size(), 2);
        app.turnTo("Code");
        QVERIFY(app.find<QPlainTextEdit>("source").toPlainText().endsWith("time.sleep(600)"));
    }

    void aScriptThatFailsAtOnceOpensOnItsLog() {
        ScriptWindow app;
        app.launch("raise ValueError('<b>bad</b>')");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("failure").endsWith("ValueError: <b>bad</b>"), patience);
        QTRY_COMPARE_WITH_TIMEOUT(app.tabInFront(), "Log", patience);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QPlainTextEdit>("log").toPlainText().contains("Traceback"), patience);
        QVERIFY(!app.tabs().contains("Metrics"));
    }

    void declaredMetricsLeadTheHeadlines() {
        const RunRecord run{.method = "script",
                            .resultsJson =
                                "{\"epoch\": 9, \"mfu\": 1, \"odd\": 2, \"odd/best\": 3, \"train/loss\": 4,\n"
                                "                                               \"val/loss\": 5, \"cpu_seconds\": 6, "
                                "\"train_seconds\": 7}"};
        Strings names;
        std::ranges::transform(headlinesOf(std::vector{&run}), std::back_inserter(names), &Headline::key);
        QCOMPARE(names, Strings({"odd", "val/loss", "train/loss", "train_seconds"}));
    }

    void hundredsOfMetricsAreGroupedAndFiltered() {
        ScriptWindow app;
        app.store([](Recorder& recorder, const Path&) {
            for (int index = 0; index < 600; ++index) {
                recorder.add({"layer" + std::to_string(index / 20) + "/unit" + std::to_string(index % 20)}, {{1}, 1});
            }
            recorder.add({"train/loss"}, {{1}, 1});
            recorder.add({"val/loss"}, {{1}, 1});
        });
        app.open();
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("train/loss") == 1 && app.pointsDrawn("val/loss") == 1, patience);
        QCOMPARE(app.inSight<Chart>().size(), 26);
        QCOMPARE(app.find<QToolButton>("group-layer29").text(), "layer29 (20)");
        app.click("more-layer0");
        app.click("group-train");
        QCOMPARE(app.inSight<Chart>().size(), 26 + 8 - 1);
        app.type("nameFilter", "29/UNIT19");
        QCOMPARE(app.inSight<Chart>().size(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("layer29/unit19"), 1, patience);
    }

    void imagesComeOnlyFromTheRunsFolder() {
        ScriptWindow app;
        const Path outside = app.home / "private.png";
        savePicture(outside, Qt::blue);
        app.store([&](Recorder& recorder, const Path& folder) {
            savePicture(folder / "media/red.png", Qt::red);
            std::filesystem::create_symlink(outside, folder / "media/link.png");
            const auto at = [&](int step, const Json& images) {
                recorder.record("media", media("sample", step, "image", {{"images", images}}));
            };
            at(10, {{{"file", "../../private.png"}}, {{"file", outside}}, {{"file", "media/link.png"}}, 5});
            at(20, Json::array({{{"file", "media/red.png"}, {"caption", "<b>red</b>"}}}));
        });
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.label("step"), "Step 20", patience);
        QCOMPARE(app.tabs(), "Images, Log, Settings");
        const auto& strip = app.find<PictureStrip>();
        QCOMPARE(strip.pictures().front().caption, "<b>red</b>");
        QTRY_COMPARE(app.find<PictureStrip>().grab().toImage().pixelColor(strip.rect().center()), QColor(Qt::red));
        QTest::keyClick(app.inSight<QSlider>().front(), Qt::Key_Home);
        QCOMPARE(app.label("step"), "Step 10");
        QCOMPARE(strip.pictures().size(), 4);
        QVERIFY(std::ranges::all_of(strip.pictures(), &QImage::isNull, &PictureStrip::Picture::image));
    }

    void textsHistogramsTheGpuAndTheSearchHaveViews() {
        ScriptWindow app;
        app.store([](Recorder& recorder, const Path&) {
            recorder.record("media", media("poem", 1, "text", {{"text", "<h1>one</h1>"}}));
            recorder.record("media", media("w", 5, "histogram", {{"edges", {0, 10, 40}}, {"counts", {1, 1}}}));
            recorder.record("media", media("w", 9, "histogram", {{"edges", {-1e20, 39, 40}}, {"counts", {0, 7}}}));
            recorder.record("usage", {{"seconds", 1}, {"gpu", 0.5}, {"gpu_memory_bytes", 1000}});
            recorder.record("stage", {{"stage", 1}, {"low", 0.01}, {"high", 1}});
            recorder.record("code", {{"diff", "+x"}, {"packages", {{"numpy", "2.0"}}}});
        });
        app.open();
        app.turnTo("Text");
        QCOMPARE(app.tabs(), "Rate search, Text, Histograms, Log, Code, Resources, Settings");
        QCOMPARE(app.inSight<QPlainTextEdit>().front()->toPlainText(), "<h1>one</h1>");
        app.turnTo("Histograms");
        const Plot& plot = app.find<Chart>("w").plot();
        QCOMPARE(plot.x.names, QStringList({"5", "9"}));
        QCOMPARE(plot.heat->cells.size(), 41);
        for (const HeatMap::Cell& cell : plot.heat->cells) {
            const double atFirst = cell.y < 10 ? 0.5 / 10 : 0.5 / 30;
            CHECK_NEAR(cell.value, cell.x == 0 ? atFirst : 1.0, 1e-9);
        }
        app.turnTo("Resources");
        QCOMPARE(app.inSight<Chart>().size(), 2);
        QCOMPARE(app.find<Chart>("gpu").plot().layers.front().curve->values()[0], 0.5);
        app.turnTo("Code");
        QCOMPARE(app.find<QPlainTextEdit>("diff").toPlainText(), "+x");
        QCOMPARE(app.find<QPlainTextEdit>("packages").toPlainText(), "numpy==2.0");
    }

    void aLongLogShowsItsEnd() {
        ScriptWindow app;
        app.store([](Recorder& recorder, const Path&) {
            for (int line = 1; line <= 30'000; ++line) {
                recorder.log(LogLevel::Output, Text::plain("<i>" + std::to_string(line) + " 0.5 %1"));
            }
        });
        QLocale::setDefault(QLocale(QLocale::German));
        app.open();
        QTRY_VERIFY_WITH_TIMEOUT(app.label("logLimit").contains("10.000 of 30.000"), patience);
        const QStringList lines = app.find<QPlainTextEdit>("log").toPlainText().split('\n');
        QVERIFY(lines.front().endsWith("  <i>20001 0.5 %1") && lines.back().endsWith("  <i>30000 0.5 %1"));
    }

    void aStudyGoesByItsMetricAndShowsWhatWasPruned() {
        ScriptWindow app;
        History history(app.home.path());
        Experiment study = scriptExperiment({"true"}, app.code.path());
        for (const char* setting : {"study.grid.params.width=[8, 16]", "study.prune=true", "study.metric=wit"}) {
            study.assign(setting);
        }
        createStudy(history, study);
        history.change(1, {.status = Status::Finished, .resultsJson = R"({"loss": 2, "wit": 7, "test_accuracy": 95})"});
        history.change(2, {.status = Status::Stopped});
        changeTags(history, {2}, {prunedTag}, {});
        app.open();
        QTRY_VERIFY_WITH_TIMEOUT(app.window->findChild<Chart*>("study0") != nullptr, patience);
        QCOMPARE(app.find<Chart>("study0").plot().title, "wit");
        app.showTab("Table");
        QCOMPARE(app.rowsOf("results"), QStringList({"8|7|95|2|1 of 1", "16|–|–|–|pruned"}));
        QCOMPARE(app.label("runState").simplified(), "finished · 1 of 2 runs done, 1 pruned");
        app.trigger("showTable");
        const auto& table = app.find<RunTable>("table");
        const auto cell = [&table](int row, const std::string& name) {
            const auto column = std::ranges::find(table.columns(), name) - table.columns().begin();
            return table.model()->index(row, static_cast<int>(column)).data().toString();
        };
        QCOMPARE(cell(0, "status"), "pruned");
        QCOMPARE(cell(0, "params.width"), "16");
        QCOMPARE(cell(1, "test_accuracy"), "95");
    }

    void aTunedStudyRanksByItsGoalAndNamesItsChoices() {
        ScriptWindow app;
        app.open();
        app.code.write("run.sh", R"(case $1 in sgd) echo wit=1;; adam) echo wit=3;; *) echo wit=2;; esac)");
        app.drop(app.code.write("tune.toml",
                                "method = \"script\"\n"
                                "script = {command = [\"sh\", \"run.sh\", \"{kind}\"], folder = \".\"}\n"
                                "params.kind = \"sgd\"\n"
                                "study = {tune = 6, metric = \"wit\", goal = \"max\"}\n"
                                "tuning.space = [{key = \"params.kind\", values = [\"sgd\", \"adam\", \"lion\"]}]\n"));
        app.click("start");
        QTRY_COMPARE_WITH_TIMEOUT(app.rowsOf("tuned").size(), 6, patience);
        const QStringList rows = app.rowsOf("tuned").replaceInStrings(QRegularExpression(R"(^\d\|)"), "");
        const QStringList order = {"adam|3", "lion|2", "sgd|1"};
        QVERIFY(std::ranges::all_of(rows, [&](const QString& row) { return order.contains(row); }));
        QVERIFY(rows.front() != rows.back());
        QVERIFY(std::ranges::is_sorted(rows, {}, [&](const QString& row) { return order.indexOf(row); }));
        QCOMPARE(app.find<Chart>("studySpace").plot().x.names, QStringList({"sgd", "adam", "lion"}));
        app.click("useTuned");
        QCOMPARE(commandOf(app.experiment()).back(), rows.front().section('|', 0, 0).toStdString());
    }
};

QTEST_MAIN(ScriptWindowTest)
#include "script_window_test.moc"
