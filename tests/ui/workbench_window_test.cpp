#include "base/random.h"
#include "history/recorder.h"
#include "tests/support/checks.h"
#include "tests/ui/support/window_driver.h"
#include "ui/runs/run_table.h"

#include <QComboBox>
#include <QDBusConnection>
#include <QHeaderView>
#include <QListWidget>
#include <QProcess>
#include <nlohmann/json.hpp>

using namespace paceline;
using test::patience;

namespace {

/// Its validation accuracy rises in a straight line to `accuracy`, at one second for every ten steps.
void addRun(History& history, std::vector<std::string> settings, double accuracy) {
    settings.emplace_back("schedule.kind=cosine");
    const RunClaim claim = history.create(test::experimentWith(settings));
    Recorder recorder(history.home(), claim.id);
    for (const int step : {0, 10, 20}) {
        recorder.add({"validation_accuracy"}, {{step, step, step / 10.0}, accuracy * step / 20});
    }
    recorder.record("confusion",
                    Json::parse(R"({"classes": ["cat", "dog"], "counts": [[0, 0, 3], [0, 1, 1], [1, 1, 2]]})"));
    recorder.flush();
    history.setResults(claim.id, {{"test_accuracy", accuracy}});
    history.setStatus(claim.id, Status::Finished);
}

void openTableOfFour(test::WindowDriver& app) {
    History history(app.home.path());
    addRun(history, {"optimizer.lr=0.1", "seed=1"}, 0.8);
    addRun(history, {"optimizer.lr=0.1", "seed=2"}, 0.9);
    addRun(history, {"optimizer.lr=0.001", "seed=1"}, 0.6);
    addRun(history, {"optimizer.lr=0.01", "seed=1"}, 0.95);
    app.open();
    app.trigger("showTable");
}

std::string rowsOf(const RunTable& table) {
    std::string ids;
    for (const RunRecord* run : table.runs()) {
        ids += std::to_string(run->id);
    }
    return ids;
}

double lastOf(const CurvePointer& curve) {
    return curve->values()[curve->size() - 1];
}

} // namespace

class NotificationService : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList shown;

public Q_SLOTS:
    uint Notify(const QString& /*program*/, uint /*replaces*/, const QString& /*icon*/, const QString& title,
                const QString& body, const QStringList& /*actions*/, const QVariantMap& /*hints*/, int /*timeout*/) {
        shown << title + ": " + body;
        return 1;
    }
};

class WorkbenchWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDamagedRunSaysSoAndCanBeDeleted() {
        test::WindowDriver driver;
        History history(driver.home.path());
        {
            const RunClaim claim = history.create({});
            Recorder(history.home(), claim.id).add({"train_loss"}, {{1}, 0.5});
            history.setStatus(claim.id, Status::Finished);
        }
        history.database().run("UPDATE events SET name = 'train_lost' WHERE kind = 'points'");
        driver.open();
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("failure").contains("Run 1 is damaged"), patience);
        QVERIFY(!driver.find<QWidget>("resume").isVisible() && !driver.find<QWidget>("changeSettings").isVisible());
        driver.trigger("delete");
        QTRY_VERIFY_WITH_TIMEOUT(history.runs().empty(), patience);
    }

    // First, because a process connects to the session bus only once.
    void theDesktopIsToldWhenARunEnds() {
        const test::Scratch folder;
        const QString address = "unix:path=" + QString::fromStdString(folder / "bus");
        const Path config = folder.write(
            "bus.conf",
            "<busconfig><listen>" + address.toStdString() +
                "</listen><policy context='default'>"
                "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
        QProcess bus;
        bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file=" + QString::fromStdString(config)});
        if (!bus.waitForReadyRead()) {
            QSKIP("dbus-daemon is missing");
        }
        const auto stopBus = qScopeGuard([&bus] {
            bus.terminate();
            bus.waitForFinished();
        });
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        NotificationService service;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerService("org.freedesktop.Notifications"));
        desktop.registerObject("/org/freedesktop/Notifications", &service, QDBusConnection::ExportAllSlots);

        test::WindowDriver app;
        History history(app.home.path());
        addRun(history, {"name=old"}, 0.5);
        const RunClaim good = history.create(test::experimentWith({"name=good"}));
        const RunClaim bad = history.create(test::experimentWith({"name=bad"}));
        app.open();
        history.setResults(good.id, {{"test_accuracy", 0.875}});
        history.setStatus(good.id, Status::Finished);
        history.setStatus(bad.id, Status::Failed, Text::plain("<b>x</b>"));
        QTRY_COMPARE_WITH_TIMEOUT(service.shown.size(), 2, patience);
        QVERIFY2(service.shown[0].startsWith("“good” has finished: Test accuracy 87.5"), qPrintable(service.shown[0]));
        QCOMPARE(service.shown[1], "“bad” failed: &lt;b&gt;x&lt;/b&gt;");
    }

    void theTableSortsFiltersAndRemembersItsColumns() {
        test::WindowDriver app;
        openTableOfFour(app);
        auto& table = app.find<RunTable>("table");
        QCOMPARE(rowsOf(table), "4321");
        table.selectRow(1);
        table.horizontalHeader()->setSortIndicator(4, Qt::DescendingOrder);
        QCOMPARE(rowsOf(table), "4213");
        QCOMPARE(table.selection(), std::vector<RunId>{3});
        app.type("tableFilter", "test_accuracy > 0.88");
        QCOMPARE(rowsOf(table), "42");
        app.type("tableFilter", "test_acuracy > 0.88");
        CHECK_CONTAINS(app.text("tableEmpty").toStdString(), "Did you mean");

        app.click("columns");
        app.find<QListWidget>("columnChoices")
            .findItems("Optimiser: Learning rate", Qt::MatchExactly)
            .at(0)
            ->setCheckState(Qt::Checked);
        app.window.reset();
        app.open();
        app.trigger("showTable");
        QCOMPARE(app.find<RunTable>("table").columns().back(), "optimizer.lr");
    }

    void runsAreDescribedArchivedDeletedAndBroughtBack() {
        test::WindowDriver app;
        openTableOfFour(app);
        const History history(app.home.path());
        auto& table = app.find<RunTable>("table");
        table.selectRow(0);
        app.trigger("describe");
        app.type("newName", "best");
        app.type("tags", "paper, final");
        app.click("confirm");
        QTRY_COMPARE(table.runs().front()->name, "best");
        QCOMPARE(history.run(4).tags, (std::vector<std::string>{"final", "paper"}));
        app.trigger("archive");
        QTRY_COMPARE(rowsOf(table), "321");
        table.selectAll();
        app.trigger("delete");
        QTRY_COMPARE(rowsOf(table), "");
        app.showTab("Bin");
        QCOMPARE(rowsOf(table), "321");
        app.click("noticeButton");
        QTRY_COMPARE(rowsOf(table), "");
        app.trigger("undo");
        app.showTab("Runs");
        QTRY_COMPARE(rowsOf(table), "4321");

        table.selectRow(0);
        app.trigger("showTable");
        QVERIFY(app.text("runRemarks").endsWith("final, paper"));
        app.trigger("delete");
        QTRY_COMPARE(app.text("runName"), "train");
    }

    void comparedSeedsShowAsMeanAndSpread() {
        test::WindowDriver app;
        openTableOfFour(app);
        app.find<RunTable>("table").selectAll();
        app.trigger("compare");
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("study0") > 0, patience);
        const Chart& chart = app.find<Chart>("study0");
        QCOMPARE(chart.plot().layers.size(), 4U);
        QCOMPARE(chart.plot().layers[3].name, "Learning rate = 0.1");
        CHECK_NEAR(lastOf(chart.plot().layers[3].curve), 0.85, 1e-12);
        CHECK_NEAR(lastOf(chart.plot().layers[0].upper), 0.85 + 0.1 / std::sqrt(2), 1e-12);
        app.find<QComboBox>("xAxis").setCurrentIndex(static_cast<int>(XAxis::Seconds));
        QTRY_COMPARE(chart.plot().layers[3].curve->x(XAxis::Seconds)[2], 2.0);
        app.click("joinSeeds");
        QVERIFY(std::ranges::none_of(chart.plot().layers, [](const Layer& layer) { return layer.upper != nullptr; }));

        app.showTab("Runs");
        QCOMPARE(app.find<RunTable>("differences").columns(),
                 (std::vector<std::string>{"id", "name", "status", "test_accuracy", "seed", "optimizer.lr"}));
        app.showTab("By setting");
        const Plot& plot = app.find<Chart>("bySetting").plot();
        QVERIFY(plot.x.log);
        app.find<Chart>("bySetting").repaint();
        QCOMPARE(plot.layers.at(0).curve->x(XAxis::Step)[2], 0.1);
        CHECK_NEAR(lastOf(plot.layers.at(0).curve), 0.85, 1e-12);
        QCOMPARE(app.pointsDrawn("bySetting"), 3U + 4U);
    }

    void classesShowAsAMatrixThatSavesAsPdf() {
        test::WindowDriver app;
        openTableOfFour(app);
        app.trigger("showTable");
        app.showTab("Classes");
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("confusion"), 4U, patience);
        const Samples& byClass = app.find<Chart>("classAccuracy").plot().layers.at(0).curve->values();
        QCOMPARE(byClass[0], 0.75);
        QCOMPARE(byClass[1], 1.0);
        app.find<Chart>("confusion").save(QString::fromStdString(app.home / "chart.pdf"));
        const std::string pdf = test::readFile(app.home / "chart.pdf");
        QVERIFY(pdf.starts_with("%PDF-") && pdf.find("/FontDescriptor") != std::string::npos);
    }

    void theRateOfALiveRunIsSetByHand() {
        test::WindowDriver app;
        History history(app.home.path());
        const RunClaim claim = history.create({});
        app.open();
        app.trigger("setRate");
        app.type("newRate", "fast");
        QVERIFY(!app.find<QPushButton>("confirm").isEnabled());
        app.type("newRate", "0,0001");
        app.click("confirm");
        QTRY_COMPARE(history.run(claim.id).rateRequest.value_or(0), 1e-4);
    }

    void columnsKeepWhatTheyPromise() {
        Random random(2, "columns");
        for (int round = 0; round < 30; ++round) {
            std::vector<double> values;
            std::array columns = {PackedColumn(), PackedColumn(PackedColumn::Precision::Float)};
            for (std::size_t index = 0; index < 1000; ++index) {
                const std::array kinds = {double(index) * 3, double(float(random.normal())), random.normal() * 1e300,
                                          random.uniform()};
                values.push_back(kinds.at((round + index / 300) % kinds.size()));
                std::ranges::for_each(columns, [&](PackedColumn& column) { column.append(values.back()); });
            }
            for (std::size_t index = 0; index < values.size(); ++index) {
                QVERIFY(columns[0][index] == values[index]);
                CHECK_NEAR(columns[1][index], values[index], 1e-7 * std::abs(values[index]));
            }
        }
    }
};

QTEST_MAIN(WorkbenchWindowTest)
#include "workbench_window_test.moc"
