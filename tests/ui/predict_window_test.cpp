#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"
#include "tests/ui/support/window_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTableWidget>
#include <QTimer>

using namespace paceline;
using test::patience;

namespace {

/// The price is 3 for each unit of size, and 10 more in the north.
std::string houses(int rows) {
    std::string text = "size,\"side, of town\",price,remark\n";
    for (int row = 0; row < rows; ++row) {
        const int size = row * 37 % 101;
        text += std::to_string(size) + (row % 2 == 0 ? ",north," : ",south,") +
                std::to_string(3 * size + (row % 2 == 0 ? 10 : 0)) + ".5,note " + std::to_string(row) + "\n";
    }
    return text;
}

void chooseRole(const test::WindowDriver& app, int column, const QString& key) {
    const QHeaderView& header = *app.find<QTableWidget>("sampleRows").horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(column) + 20, 8});
    auto& menu = app.find<QMenu>("columnRoles");
    menu.findChild<QAction*>(key)->trigger();
    delete &menu;
}

QString cellOf(const test::WindowDriver& app, int row, int column) {
    return app.find<QTableView>("predictions").model()->index(row, column).data().toString();
}

} // namespace

/// From a table to predictions.
class PredictWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void columnsGetTheirRolesByClicks() {
        test::WindowDriver app;
        const test::Scratch files;
        app.open();
        app.window->openPath(QString::fromStdString(files.write("houses.csv", houses(60))));
        const auto& table = app.find<QTableWidget>("sampleRows");
        const auto heading = [&table](int column) { return table.horizontalHeaderItem(column)->text(); };
        QTRY_VERIFY_WITH_TIMEOUT(table.isVisible(), patience);
        CHECK_CONTAINS(app.text("dataProblem").toStdString(), "can hardly be the label");
        app.click("start");
        QCOMPARE(app.window->focusWidget(), &app.find<QWidget>("data.source"));

        chooseRole(app, 2, "data.label");
        QCOMPARE(app.find<QLineEdit>("data.label").text(), "price");
        QTRY_COMPARE_WITH_TIMEOUT(heading(3), "remark (left out)", patience);
        chooseRole(app, 1, "data.ignore");
        chooseRole(app, 3, "data.ignore");
        QCOMPARE(app.find<QLineEdit>("data.ignore").text(), "\"side, of town\", remark");
        QTRY_COMPARE_WITH_TIMEOUT(heading(1), "side, of town (ignored)", patience);
        chooseRole(app, 1, "data.label");
        QCOMPARE(app.find<QLineEdit>("data.ignore").text(), "remark");
        QTRY_COMPARE_WITH_TIMEOUT(heading(1), "side, of town (label)", patience);
    }

    void aLeakIsNamedBeforeTraining() {
        test::WindowDriver app;
        const test::Scratch files;
        app.open();
        std::string text = "x,told,label\n";
        for (int row = 0; row < 60; ++row) {
            text += std::to_string(row % 7) + (row % 2 == 0 ? ",yes,1\n" : ",no,0\n");
        }
        app.window->openPath(QString::fromStdString(files.write("told.csv", text)));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("dataWarnings").contains("gives the label away by itself: told"), patience);
    }

    void aRunPredictsScoresAndSaves() {
        test::WindowDriver app;
        const test::Scratch files;
        QProcess training;
        training.setEnvironment({"PACELINE_HOME=" + QString::fromStdString(app.home.path())});
        training.start(test::Program::path(),
                       test::runArguments(
                           "defaults", {"data.source=" + QString::fromStdString(files.write("houses.csv", houses(200))),
                                        "data.label=price", "model.kind=linear", "schedule.kind=cosine",
                                        "optimizer.kind=sgd", "optimizer.lr=0.1", "train.steps=400"}));
        QCOMPARE(test::Program::wait(training).status, 0);
        app.open();
        app.trigger("predict");
        QVERIFY(app.find<QLabel>("baseline_rmse").isVisible());

        const auto predict = [&](const std::string& name, const std::string& text) {
            app.type("predictFile", QString::fromStdString(files.write(name, text)));
            QTest::keyClick(&app.find<QLineEdit>("predictFile"), Qt::Key_Return);
        };
        predict("wrong.csv", "area,age\n1,2\n");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("predictMessage").contains("no column “size”"), patience);
        predict("new.csv", "size,\"side, of town\",price\n10,north,44.5\n20,south,\n30,south,86.5\n");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QTableView>("predictions").isVisible(), patience);
        CHECK_NEAR(QLocale().toDouble(cellOf(app, 1, 1)), 60.5, 0.5);
        QCOMPARE(cellOf(app, 2, 3), "30");
        CHECK_NEAR(QLocale().toDouble(app.text("predicted_rmse")), 4, 0.5);
        QCOMPARE(QLocale().toDouble(app.text("predicted_baseline_rmse")), 21);
        QCOMPARE(app.find<Chart>("predictedAgainstTrue").plot().layers.back().curve->size(), 2U);

        QTimer::singleShot(
            0, [] { static_cast<QDialog*>(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))->accept(); });
        app.click("savePredictions");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("predictSummary").endsWith("is written."), patience);
        QCOMPARE(test::parseCsv(test::readFile(files / "new-predictions.csv")).size(), 3U);
    }
};

QTEST_MAIN(PredictWindowTest)
#include "predict_window_test.moc"
