#include "history/history.h"
#include "history/studies.h"
#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;

namespace {

std::string statuses(const History& history) {
    std::string text;
    for (const RunRecord& run : history.runs()) {
        text += nameOf(run.status) + " ";
    }
    return text;
}

} // namespace

class QueueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void studyGivesAnArrayAndGoesOnAfterAFailure() {
        const Program paceline;
        const Finished study = paceline(
            runArguments("cosine", {"train.steps=20", "study.grid.optimizer.lr=[1e12, 0.05]", "study.parallel=1"}));
        QCOMPARE(study.status, 1);
        const Json runs = study.json();
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[0]["status"].get<std::string>(), "failed");
        QCOMPARE(runs[1]["variant"].get<std::string>(), "optimizer.lr=0.05");
        const Json alone = paceline(runArguments("cosine", {"train.steps=20"})).json();
        QCOMPARE(runs[1]["results"]["weights_sha256"].dump(), alone["results"]["weights_sha256"].dump());
    }

    void queueKeepsItsLimitWithNobodyWatching() {
        const Program paceline;
        const QStringList endless = {"train.steps=1e9", "model.kind=linear", "study.seeds=[1, 2, 3, 4]",
                                     "study.parallel=2"};
        QCOMPARE(paceline(runArguments("cosine", endless) << "--detach").json().size(), 4U);
        History history(paceline.home.path());
        const auto stopEverything = qScopeGuard([&] { paceline({"stop", "1", "--study"}); });
        QTRY_COMPARE_WITH_TIMEOUT(statuses(history), "running running queued queued ", 60'000);
        history.request(3, Request::Stop);
        history.request(2, Request::Pause);
        history.request(1, Request::Stop);
        QTRY_COMPARE_WITH_TIMEOUT(statuses(history), "stopped paused stopped running ", 60'000);
        QCOMPARE(paceline({"resume", "1", "--study", "--detach"}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(statuses(history), "queued running queued running ", 60'000);
        QCOMPARE(paceline({"stop", "4", "--study"}).status, 0);
        QCOMPARE(statuses(history), "stopped stopped stopped stopped ");
    }

    void runsInTheBinAreNotQueued() {
        const Program paceline;
        History history(paceline.home.path());
        createStudy(history, experimentWith({"study.seeds=[1, 2]"}));
        QCOMPARE(paceline({"delete", "1", "2"}).status, 0);
        for (const char* flag : {"--detach", "--study"}) {
            const Finished refused = paceline({"resume", "1", flag});
            QCOMPARE(refused.status, 2);
            CHECK_CONTAINS(refused.err, "in the bin");
        }
        QVERIFY(!hasQueuedRuns(history));
    }

    void tuningStudyClosesInOnTheBestRate() {
        const Program paceline;
        const Finished study = paceline(
            runArguments("defaults", {"model.kind=linear", "schedule.kind=constant", "train.steps=30", "study.tune=7",
                                      "tuning.space=[{key='optimizer.lr', low=1e-7, high=0.01, log=true}]"}));
        QCOMPARE(study.status, 0);
        QVERIFY(study.err.find("ignored") == std::string::npos);
        // In so few steps, the highest rate of this range is the best by far.
        double highest = 0;
        for (const Json& run : study.json()) {
            highest = std::max(highest, run["experiment"]["optimizer"]["lr"].get<double>());
            CHECK_CONTAINS(run["variant"].dump(), "optimizer.lr=");
        }
        QCOMPARE_GT(highest, 0.005);
        CHECK_CONTAINS(study.err, "optimizer.lr=" + formatValue(highest));
    }

    void pruningStopsARunThatCannotLearn_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("length");
        QTest::newRow("train") << "schedule.kind = 'constant'\ntrain.evaluate_every = 10" << "train.steps";
        QTest::newRow("federated") << "method = 'federated'\nfederated.local_steps = 1\ntrain.evaluate_every = 10"
                                   << "federated.rounds";
    }
    void pruningStopsARunThatCannotLearn() {
        QFETCH(QString, settings);
        QFETCH(QString, length);
        const Program paceline;
        const QString study = settings +
                              "\nmodel.kind = 'linear'\n[study]\nprune = true\nprune_after = 20\nparallel = 1\n" +
                              "[[study.variants]]\nname = 'good'\noptimizer.lr = 0.01\n" + length + " = 60\n" +
                              "[[study.variants]]\nname = 'still'\noptimizer.lr = 1e-12\n" + length + " = 1000000\n";
        const Json runs =
            paceline({"run", paceline.home.write("s.toml", study.toStdString()).c_str(), "--json"}).json();
        QCOMPARE(runs[0]["status"], "finished");
        QCOMPARE(runs[1]["status"], "stopped");
        QCOMPARE(runs[1]["tags"].dump(), R"(["pruned"])");
    }

    void queueLeftByARestartIsTakenUp() {
        const Program paceline;
        History history(paceline.home.path());
        createStudy(history, experimentWith({"schedule.kind=constant", "train.steps=5", "study.seeds=[1, 2]"}));
        QCOMPARE(paceline({"queue"}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(statuses(history), "finished finished ", 60'000);
    }
};

QTEST_GUILESS_MAIN(QueueTest)
#include "queue_test.moc"
