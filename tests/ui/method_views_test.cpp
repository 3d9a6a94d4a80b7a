#include "experiment/method.h"
#include "experiment/study.h"
#include "history/recorder.h"
#include "history/studies.h"
#include "tests/support/checks.h"
#include "tests/ui/support/window_driver.h"
#include "ui/charts/reading.h"
#include "ui/forms/experiment_form.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QTreeWidget>
#include <nlohmann/json.hpp>

using namespace paceline;
using test::patience;

namespace {

/// What the pointer reads at a value of x and y, as "heading|name=value|…".
QString readAt(const Chart& chart, double x, double y) {
    const Figure& figure = chart.figure();
    const Reading reading = readingAt(figure, {figure.pixelOfX(x), figure.pixelOfY(figure.y, y)});
    QString text = reading.heading.simplified();
    for (const Reading::Row& row : reading.rows) {
        text += "|" + row.name + "=" + row.value;
    }
    return text;
}

/// The largest share that a class has of a client's rows; 0 while nothing is previewed.
double largestShare(const Chart& chart) {
    const auto& heat = chart.plot().heat;
    return heat && !heat->cells.empty() ? std::ranges::max(heat->cells, {}, &HeatMap::Cell::value).value : 0;
}

/// Every client has the loss of its number. In round 2, client 1 drops out and client 2 is not finite.
void recordRounds(Recorder& recorder, int clients) {
    recorder.record("partition", {{"classes", {"cat", "dog"}}, {"counts", std::vector(clients, std::vector{30, 10})}});
    for (const int round : {1, 2}) {
        recorder.add({"bytes_up"}, {{round}, 1000});
        for (int client = 0; client < clients; ++client) {
            if (round == 2 && (client == 1 || client == 2)) {
                recorder.add({.metric = client == 1 ? "client_dropped" : "client_non_finite", .client = client},
                             {{round}, 1});
            } else {
                recorder.add({.metric = "client_weight", .client = client}, {{round}, 0.25});
                recorder.add({.metric = "client_loss", .client = client}, {{round}, 1.0 * client});
            }
        }
    }
    recorder.flush();
}

Experiment threadStudy() {
    return test::experimentWith({"name=timed", "method=sparse-sgd", "data.positive_classes=[0]", "study.seeds=[0, 1]",
                                 "study.grid.threads=[1, 2]", "study.parallel=1", "sparse.epochs=1",
                                 "sparse.find_optimum=false"});
}

} // namespace

/// The views of the methods other than train, and of studies.
class MethodViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void federatedViewShowsWhoTookPart() {
        test::WindowDriver app;
        History history(app.home.path());
        const RunClaim claim = history.create(test::experimentWith({"method=federated", "schedule.kind=search"}));
        Recorder recorder(app.home.path(), claim.id);
        recordRounds(recorder, 4);
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("participation"), 8U, patience);
        auto& participation = app.find<Chart>("participation");
        QCOMPARE(readAt(participation, 1, 3), "Round 1 · Client 3|Weight=25.00%|Loss=3");
        QCOMPARE(readAt(participation, 2, 1), "Round 2 · Client 1|Dropped out=");
        QCOMPARE(readAt(participation, 2, 2), "Round 2 · Client 2|Not finite=");
        QCOMPARE(readAt(app.find<Chart>("labelMix"), 2, 1), "Client 2 · Class dog|Share of its rows=25.00%|Rows=10");
        QCOMPARE(readAt(app.find<Chart>("traffic"), 2, 2000), "Round 2|From clients=2.0 kB");
        participation.save(QString::fromStdString(app.home / "map.svg"));
        CHECK_CONTAINS(test::readFile(app.home / "map.svg"), "Dropped out");
        app.trigger("nextTab");
        QVERIFY(app.find<Chart>("scores").isVisible());
    }

    void hostileClientsAreMarkedAndSimulatedTimeIsAnAxis() {
        test::WindowDriver app;
        History history(app.home.path());
        const RunClaim claim = history.create(
            test::experimentWith({"method=federated", "attack.kind=little", "federated.personalisation=ditto"}));
        Recorder recorder(app.home.path(), claim.id);
        recorder.record(
            "partition",
            {{"classes", {"cat"}}, {"counts", {{5}, {5}}}, {"names", {"north", "south"}}, {"hostile", {1}}});
        for (const int round : {1, 2}) {
            recorder.add({"simulated_seconds"}, {{round, round}, 30.0 * round});
            recorder.add({"validation_accuracy"}, {{round, round}, 0.25 * round});
            recorder.add({.metric = "client_weight", .client = 0}, {{round, round}, 1 - 0.1 * round});
            recorder.add({.metric = "client_weight", .client = 1}, {{round, round}, 0.1 * round});
        }
        recorder.add({.metric = "client_shared_accuracy", .client = 0}, {{2, 2}, 0.5});
        recorder.add({.metric = "client_personal_accuracy", .client = 0}, {{2, 2}, 0.75});
        recorder.flush();
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("participation"), 5U, patience);
        QCOMPARE(readAt(app.find<Chart>("participation"), 0, 1), "Round 0 · Client south|Hostile=");
        app.find<Chart>("roundAccuracy").setXAxis(XAxis::SimulatedSeconds);
        QTRY_COMPARE(readAt(app.find<Chart>("roundAccuracy"), 60, 0.5),
                     "Simulated seconds 60|Validation accuracy=50.00%");
        app.showTab("Clients");
        QTRY_COMPARE(readAt(app.find<Chart>("clientScores"), 0, 0.5),
                     "Client north|Shared model=50.00%|Its own model=75.00%");
        app.showTab("Trust");
        QTRY_COMPARE(readAt(app.find<Chart>("trust"), 1, 0.15), "Client south|Hostile=15.00%");
    }

    void resultsLeaveRoomForTheName() {
        test::WindowDriver app;
        History history(app.home.path());
        const RunClaim claim = history.create(test::experimentWith({"method=federated", "name=hospitals"}));
        Json results = {{"baseline_accuracy", 0.1}, {"bytes_up", 4000}, {"bytes_down", 0}};
        for (const MainResult& result : methodNamed("federated").results) {
            results[result.key] = 0.5;
        }
        history.setResults(claim.id, results);
        history.setStatus(claim.id, Status::Finished);
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.text("test_accuracy"), "50.00%", patience);
        const auto shownResults = [&app] {
            const auto isShown = [&app](const MainResult& result) {
                return app.window->findChild<QLabel*>(QString::fromStdString(result.key))->isVisible();
            };
            return std::ranges::count_if(methodNamed("federated").results, isShown);
        };
        const QLabel& name = app.find<QLabel>("runName");
        QTRY_COMPARE_GE(name.width(), name.sizeHint().width());
        QCOMPARE_GE(shownResults(), 5);
        app.window->resize(3000, 720);
        QTRY_COMPARE(shownResults(), std::ssize(methodNamed("federated").results));
    }

    void manyClientsShowAsTheirMeanAndRange() {
        test::WindowDriver app;
        History history(app.home.path());
        const RunClaim claim = history.create(test::experimentWith({"method=federated"}));
        Recorder recorder(app.home.path(), claim.id);
        recordRounds(recorder, 1001);
        app.open();
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("clientLoss") > 0, patience);
        QCOMPARE(readAt(app.find<Chart>("clientLoss"), 1, 500), "Round 1|Mean of clients=500");
        // Clients share tiles, and yet the one that was not finite shows.
        const auto& tiles = app.find<Chart>("participation").figure().tiles;
        QCOMPARE_LT(tiles.size(), 1001U);
        QCOMPARE(std::ranges::count(tiles, HeatMap::Mark::Cross, &HeatTile::mark), 1);
        app.trigger("nextTab");
        for (const Chart* chart : app.window->findChildren<Chart*>()) {
            QCOMPARE_LE(chart->plot().layers.size(), 2U);
            QVERIFY2(!chart->plot().title.contains('_'), qPrintable(chart->plot().title));
        }
    }

    void ensembleViewTurnsFromClientsToRules() {
        test::WindowDriver app;
        History history(app.home.path());
        const RunClaim claim = history.create(test::experimentWith({"method=ensemble"}));
        Recorder recorder(app.home.path(), claim.id);
        recorder.add({.metric = "client_loss", .client = 0}, {{37}, 2});
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("clientLoss"), 1U, patience);
        QCOMPARE(readAt(app.find<Chart>("clientLoss"), 1, 2), "Epoch 1|Client 0=2");

        recorder.record("best_client", {{"models", "final"}, {"client", 3}, {"test_accuracy", 0.4}});
        recorder.add({"ensemble_averaging"}, {{.bytes = 1000}, 0.5});
        recorder.add({"ensemble_fens"}, {{.bytes = 9000}, 0.8});
        recorder.add({"ensemble_best_fens"}, {{.bytes = 9000}, 0.7});
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("rules"), 4U, patience);
        QCOMPARE(readAt(app.find<Chart>("rules"), 4.8, 0.8),
                 "Rule FENS|Final models=80.00%|Best models=70.00%|Client 3 alone=40.00%");
        QCOMPARE(app.find<Chart>("rules").figure().y.scale.span.low, 0);
        QCOMPARE(readAt(app.find<Chart>("ruleTraffic"), 9000, 0.8),
                 "Bytes sent 9.0 kB|FENS=80.00%|Client 3 alone=40.00%");
    }

    void sparseViewMeasuresFromTheOptimum() {
        test::WindowDriver app;
        History history(app.home.path());
        const RunClaim claim = history.create(test::experimentWith({"method=sparse-sgd"}));
        Recorder recorder(app.home.path(), claim.id);
        recorder.record("problem", {{"rows", 100}, {"l2", 0.01}});
        recorder.record("optimum", {{"objective", 0.25}});
        recorder.add({"objective"}, {{0}, 0.75});
        recorder.add({"objective"}, {{.step = 200, .bytes = 4000}, 0.375});
        recorder.flush();
        history.setResults(claim.id, {{"objective", 0.375}, {"bytes_up", 4000}, {"bytes_down", 0}});
        history.setStatus(claim.id, Status::Finished);
        app.open();
        QTRY_COMPARE_WITH_TIMEOUT(app.pointsDrawn("gapByEpoch"), 2U, patience);
        QVERIFY(app.find<Chart>("gapByEpoch").figure().y.scale.log);
        QCOMPARE(readAt(app.find<Chart>("gapByEpoch"), 2, 0.125), "Epoch 2|Objective above the optimum=0.125");
        QCOMPARE(readAt(app.find<Chart>("gapByBytes"), 4000, 0.125),
                 "Bytes sent 4.0 kB|Objective above the optimum=0.125");
        QCOMPARE(app.text("objective"), "0.375");
        QCOMPARE(app.text("traffic"), "4.0 kB");
    }

    void formPreviewsTheLabelMix() {
        test::WindowDriver app;
        app.open();
        app.click("edit-federated");
        app.type("federated.clients", "7");
        app.type("federated.alpha", "0.01");
        const auto& mix = app.find<Chart>("previewMix");
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("previewMix") == 70 && largestShare(mix) > 0.4, patience);
        // The ten classes are about equally common, and a large α mixes them evenly.
        app.type("federated.alpha", "1000");
        QTRY_VERIFY_WITH_TIMEOUT(largestShare(mix) > 0 && largestShare(mix) < 0.15, patience);
        // Ten full rounds with noise 2 are one with 2/√10, whose ε has a closed form.
        app.type("federated.rounds", "10");
        app.type("privacy.noise", "2");
        QTRY_COMPARE_WITH_TIMEOUT(app.find<Chart>("previewPrivacy").plot().title, "Noise 2, ε = 7.52", patience);
        app.type("federated.clients", "20000");
        QTRY_VERIFY_WITH_TIMEOUT(!mix.plot().placeholder.isEmpty(), patience);
    }

    void studyPageAveragesOverSeeds() {
        test::WindowDriver app;
        History history(app.home.path());
        createStudy(history, threadStudy());
        // One thread takes 5 and 7 seconds, and two take 3 and 5.
        for (const auto& [objective, seconds] : {std::pair(0.1, 5), {0.5, 3}, {0.3, 7}, {0.5, 5}}) {
            const RunClaim claim = claimNextQueued(history).value();
            Recorder(app.home.path(), claim.id).add({"objective"}, {{1}, objective});
            history.setResults(claim.id, {{"objective", objective}, {"seconds_to_target", seconds}});
            history.setStatus(claim.id, Status::Finished);
        }
        app.open();
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("study0") > 0 && app.pointsDrawn("study2") > 0, patience);
        QCOMPARE(readAt(app.find<Chart>("study2"), 2, 1.5), "Threads 2|Measured=1.5|Ideal=2");
        const auto& layers = app.find<Chart>("study0").plot().layers;
        QCOMPARE(layers.at(0).shape, LayerShape::Band);
        QVERIFY(layers.at(0).ink == layers.at(2).ink && layers.at(0).ink != layers.at(1).ink);
        app.showTab("Table");
        QCOMPARE(app.rowsOf("results").at(0), "1|0.2000 ± 0.1414|6.00 ± 1.41");
        app.showTab("Curves");

        auto& list = app.find<QListView>("runs");
        QCOMPARE(list.model()->rowCount(), 1);
        QTest::keyClick(&list, Qt::Key_Right);
        QCOMPARE(list.model()->rowCount(), 5);
        QTest::keyClick(&list, Qt::Key_Down);
        QTest::keyClick(&list, Qt::Key_Left);
        QCOMPARE(list.model()->rowCount(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<Chart>("study0").isVisible(), patience);

        app.trigger("export");
        app.type("file", QString::fromStdString(app.home / "out.csv"));
        app.click("confirm");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("notice").endsWith(": 4"), patience);

        app.trigger("duplicate");
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QPushButton>("start").text(), "Start 4 runs", patience);
        // A study's command spans lines, which Copy must keep.
        app.click("copyCommand");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\n[study"));
        app.click("dropStudy");
        QCOMPARE(app.find<QPushButton>("start").text(), "Start");
    }

    void tuningViewGrowsAndStartsARunFromTheBestSettings() {
        test::WindowDriver app;
        app.open();
        app.trigger("new");
        app.find<ExperimentForm>().load(test::experimentWith(
            {"method=federated-tuning", "federated.clients=2", "federated.local_steps=5", "model.hidden=[8]",
             "tuning.local_iterations=1", "tuning.iterations=2", "tuning.targets=[1]",
             R"(tuning.space=[{key="optimizer.lr", low=1e-3, high=0.1, log=true}])"}));
        app.click("start");
        History history(app.home.path());
        QTRY_VERIFY_WITH_TIMEOUT(!history.runs().empty() && history.run(1).status == Status::Finished, patience);
        // Each client tries 3 first points and 1 more, the target then 2 more, and its best has a ring.
        const auto marks = [&app] {
            std::size_t count = 0;
            for (const Layer& layer : app.find<Chart>("searchSpace").plot().layers) {
                count += layer.curve->size();
            }
            return count;
        };
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("searchSpace") > 0, patience);
        QTRY_COMPARE_WITH_TIMEOUT(marks(), 11U, patience);
        QVERIFY(app.find<Chart>("searchSpace").plot().x.log);
        QCOMPARE(app.find<Chart>("searchSpace").plot().y.title, "Validation loss");
        const auto& lines = app.find<Chart>("bestSoFar").plot().layers;
        QCOMPARE(std::ranges::count(lines, LayerShape::DashedLine, &Layer::shape), 2);
        QCOMPARE(std::ranges::count(lines, LayerShape::Line, &Layer::shape), 1);

        app.click("useTuned");
        QVERIFY(app.find<ExperimentForm>().firstProblem() == nullptr);
        app.click("start");
        QTRY_COMPARE_WITH_TIMEOUT(history.runs().size(), 2U, patience);
        const Experiment started = history.run(2).experiment();
        QCOMPARE(started.text("method"), "train");
        QCOMPARE(started.text("schedule.kind"), "constant");
        QCOMPARE(started[keys::train::steps], 5);
        QCOMPARE(started[keys::model::hidden], Integers{8});
        QCOMPARE(started[keys::optimizer::lr],
                 history.run(1).results()["tuned"][0]["settings"]["optimizer.lr"].get<double>());
    }

    void tuningStudyRanksItsRunsWhileOthersWait() {
        test::WindowDriver app;
        History history(app.home.path());
        const Experiment study = test::experimentWith({"schedule.kind=cosine", "study.tune=6"});
        createStudy(history, study);
        for (const auto& [rate, loss] : {std::pair(0.001, 0.9), {0.01, 0.4}, {0.1, 0.6}, {1, 0}}) {
            const RunClaim claim = claimNextQueued(history).value();
            setSettings(history, claim.id, tunedRun(study, {{"optimizer.lr", rate}}));
            history.setResults(claim.id, {{"validation_loss", loss}});
            history.setStatus(claim.id, loss > 0 ? Status::Finished : Status::Failed);
        }
        const RunClaim held = claimNextQueued(history).value();
        app.open();
        QTRY_VERIFY_WITH_TIMEOUT(app.pointsDrawn("bestByRun") > 0, patience);
        QCOMPARE(readAt(app.find<Chart>("bestByRun"), 3, 0.4), "Run 3|Best so far=0.4|Each run=0.6");
        QCOMPARE(app.text("tunedHeading"), "Run 2 is the best so far");
        QCOMPARE(app.find<QTreeWidget>("tuned").topLevelItemCount(), 3);
        QCOMPARE(std::ranges::count(app.find<Chart>("studySpace").plot().layers, "Diverged", &Layer::name), 1);
        app.click("useTuned");
        QCOMPARE(app.find<ExperimentForm>().experiment()[keys::optimizer::lr], 0.01);
        QVERIFY(!app.find<ExperimentForm>().experiment().isStudy());
    }

    void stopAndResumeActOnTheWholeStudy() {
        test::WindowDriver app;
        History history(app.home.path());
        createStudy(history, threadStudy());
        const auto count = [&](Status status) {
            return std::ranges::count(history.runs(), status, &RunRecord::status);
        };
        {
            // While the test holds the first run, the others must wait.
            const RunClaim first = claimNextQueued(history).value();
            app.open();
            app.trigger("stop");
            QTRY_COMPARE_WITH_TIMEOUT(count(Status::Stopped), 3, patience);
            QCOMPARE(history.run(first.id).request, Request::Stop);
            history.setStatus(first.id, Status::Stopped);
        }
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QAction>("resume").isVisible(), patience);
        app.trigger("resume");
        app.window.reset();
        QTRY_COMPARE_WITH_TIMEOUT(count(Status::Finished), 4, patience);
    }

    void aStudyOfTheUsersDataOpensInTheForm() {
        test::WindowDriver app;
        app.open();
        QVERIFY(app.window->findChild<QWidget*>("start-rcv1-quant") == nullptr);
        app.click("edit-rcv1-quant");
        QCOMPARE(app.find<QPushButton>("start").text(), "Start 9 runs");
    }
};

QTEST_MAIN(MethodViewsTest)
#include "method_views_test.moc"
