#include "history/event_reader.h"
#include "tests/support/checks.h"
#include "tests/support/csv_table.h"
#include "tests/ui/support/window_driver.h"

#include <QDir>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableWidget>
#include <QTcpServer>

#include <QComboBox>
#include <csignal>

using namespace paceline;
using test::patience;

namespace {

std::size_t keptPoints(const test::WindowDriver& app) {
    const auto* chart = app.window->findChild<Chart*>("loss");
    const bool drawn = chart != nullptr && !chart->figure().traces.empty();
    const CurvePointer kept = drawn ? chart->plot().layers.front().curve : nullptr;
    return kept ? kept->size() : 0;
}

std::map<std::int64_t, double> storedLosses(const History& history) {
    std::map<std::int64_t, double> losses;
    for (const PointChunk& chunk : EventReader(1).next(history).chunks) {
        for (const Point& point : chunk.points) {
            if (chunk.series.metric == "train_loss") {
                losses[point.at.step] = point.value;
            }
        }
    }
    return losses;
}

/// The process that the window started in a run's folder; 0 if there is none.
int processIn(const Path& runFolder) {
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (std::error_code ignored;
            std::filesystem::equivalent("/proc/" + entry.toStdString() + "/cwd", runFolder, ignored)) {
            return entry.toInt();
        }
    }
    return 0;
}

} // namespace

/// The real window with the real program behind it.
class LiveRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void quickstartFromTheClickToTheFile() {
        test::WindowDriver app;
        app.open();
        app.click("start-quickstart");
        QTRY_VERIFY_WITH_TIMEOUT(keptPoints(app) > 0, patience);
        const History history(app.home.path());

        app.trigger("pause");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("runState").startsWith("paused"), patience);
        const std::size_t whilePaused = keptPoints(app);
        app.trigger("resume");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("runState").startsWith("finished"), patience);
        const auto steps = static_cast<std::size_t>(history.run(1).experiment()[keys::train::steps]);
        QTRY_COMPARE_WITH_TIMEOUT(keptPoints(app), steps, patience);
        QCOMPARE_LT(whilePaused, steps);
        for (const char* chart : {"loss", "trials", "rate", "scores"}) {
            QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn(chart) > 3, patience);
        }
        CHECK_NEAR(QLocale().toDouble(app.text("test_accuracy").chopped(1)),
                   *history.run(1).result("test_accuracy") * 100, 0.006);

        app.trigger("export");
        app.type("file", QString::fromStdString(app.home / "out.csv"));
        app.click("confirm");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("notice").startsWith("Rows written"), patience);
        const auto rows = test::rowsWhere(test::parseCsv(test::readFile(app.home / "out.csv")), "metric", "train_loss");
        std::map<std::int64_t, double> exported;
        for (const test::CsvRow& row : rows) {
            exported[std::stoll(row.at("step"))] = QByteArray::fromStdString(row.at("value")).toDouble();
        }
        QCOMPARE(rows.size(), steps);
        QVERIFY(exported == storedLosses(history));
    }

    void aKilledRunShowsAsFailedAndResumes() {
        test::WindowDriver app;
        app.open();
        app.trigger("new");
        app.type("model.hidden", "32");
        app.type("train.steps", "9000");
        app.type("checkpoint_seconds", "0.2");
        app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(keptPoints(app) > 0, patience);
        const int process = processIn(History(app.home.path()).runFolder(1));
        QVERIFY(process > 0);
        ::kill(process, SIGKILL);

        QTRY_VERIFY_WITH_TIMEOUT(app.find<QLabel>("failure").isVisible(), patience);
        CHECK_CONTAINS(app.text("failure").toStdString(), "killed");
        QVERIFY(keptPoints(app) > 0);
        app.click("resume");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("runState").startsWith("finished"), patience);
        QTRY_COMPARE_WITH_TIMEOUT(keptPoints(app), 9000U, patience);
        QVERIFY(!app.find<QLabel>("failure").isVisible());
    }

    void givenDataShowsWhatWasRead() {
        QLocale::setDefault(QLocale(QLocale::English));
        test::WindowDriver app;
        app.open();
        app.window->openPath(QString::fromStdString(resourceFolder() / "data" / "fashion-sample"));
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QLineEdit>("data.source").accessibleDescription(),
                                  "Read 10,000 rows with 784 features and 10 classes.", patience);
        QCOMPARE(app.find<QWidget>("sampleImages").findChildren<QWidget*>(Qt::FindDirectChildrenOnly).size(), 8);

        const auto model = [&app] { return app.find<QComboBox>("model.kind").currentText(); };
        app.window->openPath(
            QString::fromStdString(app.home.write("a.txt", std::string(200, 'a') + std::string(200, 'b'))));
        QTRY_COMPARE_WITH_TIMEOUT(model(), "LSTM", patience);

        app.window->openPath(QString::fromStdString(app.home.write("a.csv", "size;kind\n1,5;<b>\n2;b\n3;b\n")));
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QTableWidget>("sampleRows").isVisible(), patience);
        QCOMPARE(model(), "Multilayer perceptron");
        QCOMPARE(app.find<QTableWidget>("sampleRows").item(0, 0)->text(), "1,5");
        QCOMPARE(app.find<QWidget>("classBalance").accessibleDescription(), "<b>: 1; b: 2");
        CHECK_CONTAINS(app.text("dataAssumptions").toStdString(), "decimal comma");
        app.type("data.label", "kinds");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("dataProblem").contains("Did you mean"), patience);
    }

    void theServiceStartsAndStopsFromTheWindow() {
        test::WindowDriver app;
        app.open();
        app.trigger("serve");
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        app.find<QSpinBox>("servicePort").setValue(squatter.serverPort());
        app.click("startService");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("serviceProblem").contains("Cannot listen"), patience);
        squatter.close();
        app.click("startService");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("serviceStatus").startsWith("Listening"), patience);
        app.click("stopService");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("serviceStatus").startsWith("Not listening"), patience);
    }
};

QTEST_MAIN(LiveRunTest)
#include "live_run_test.moc"
