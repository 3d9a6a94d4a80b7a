#include "tests/backend/methods/parameter_server/server_driver.h"
#include "tests/support/checks.h"

#include <atomic>

using namespace paceline;
using namespace paceline::test;
using namespace std::chrono_literals;

namespace {

/// With the default two shards.
constexpr int firstWorkerRank = 4;

/// Makes a rank throw, once, instead of sending the `count`th message of a kind.
Tap failAt(int rank, const std::string& kind, int count) {
    return [=, seen = std::make_shared<std::atomic<int>>()](int sender, int, const Message& message) {
        if (sender == rank && message.kind == kind && ++*seen == count) {
            throw Error(Text::plain("Out of luck."));
        }
    };
}

std::string failureOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no failure";
}

} // namespace

class ServerConcurrencyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workersGoOnWhileTheTesterIsBusy() {
        std::atomic<int> pushes = 0;
        JobDriver job(smallServer({"train.steps=500", "train.evaluate_every=100", "server.shards=1"}));
        tapMessages(job, [&](int, int, const Message& message) { pushes += message.kind == "push" ? 1 : 0; });
        job.advance();
        job.advance();
        QTRY_COMPARE_WITH_TIMEOUT(pushes.load(), 500, 60000);
        QCOMPARE(job.finish()["total_steps"].get<int>(), 500);
        QCOMPARE(job.events.points("validation_accuracy").size(), 6U);
    }

    void aStalledWorkerHoldsBackNobodyUnlessStalenessIsBounded_data() {
        QTest::addColumn<QString>("bound");
        QTest::addColumn<int>("overtaking");
        QTest::newRow("unbounded") << "seed=0" << 119;
        QTest::newRow("bounded") << "server.max_staleness=5" << 5;
    }
    void aStalledWorkerHoldsBackNobodyUnlessStalenessIsBounded() {
        QFETCH(QString, bound);
        QFETCH(int, overtaking);
        std::atomic<bool> pulled = false;
        std::atomic<int> cycles = 0;
        JobDriver job(smallServer({"server.workers=2", "train.evaluate_every=120", bound.toStdString()}));
        // Worker 0 pulls first, and pushes only when worker 1 has done all that it may.
        tapMessages(job, [&](int sender, int, const Message& message) {
            if (sender == firstWorkerRank && message.kind == "push" && !pulled.exchange(true)) {
                while (cycles < overtaking) {
                    std::this_thread::sleep_for(1ms);
                }
                std::this_thread::sleep_for(50ms);
            }
            while (sender == firstWorkerRank + 1 && !pulled) {
                std::this_thread::sleep_for(1ms);
            }
            cycles += sender == firstWorkerRank + 1 && message.kind == "cycle" ? 1 : 0;
        });
        QCOMPARE(job.finish()["max_staleness"].get<int>(), overtaking);
        QCOMPARE(job.events.values("staleness", 0).front(), overtaking);
    }

    void noPushExceedsTheBound() {
        for (const int bound : {1, 2, 7}) {
            JobDriver job(smallServer({"server.workers=8", "server.shards=3", "server.stragglers=2", "train.steps=300",
                                       "server.max_staleness=" + std::to_string(bound)}));
            QCOMPARE_LE(job.finish()["max_staleness"].get<int>(), bound);
        }
    }

    void aStragglerTakesFewerSteps() {
        JobDriver job(
            smallServer({"server.workers=2", "server.stragglers=1", "server.slowdown=300", "train.steps=1000"}));
        const Json steps = job.finish()["worker_steps"];
        QCOMPARE_GT(steps[0].get<int>(), 4 * steps[1].get<int>());
    }

    void aSnapshotHoldsTheWorkersStill() {
        std::atomic<int> pushes = 0;
        JobDriver job(smallServer({"train.steps=100000"}));
        tapMessages(job, [&](int, int, const Message& message) { pushes += message.kind == "push" ? 1 : 0; });
        while (job.events.points("train_loss").size() < 20) {
            job.advance();
        }
        snapshotOf(*job.run.job);
        const int before = pushes;
        QTest::qSleep(100);
        QCOMPARE(pushes.load(), before);
    }

    void stepsComputedPastAnEarlyStopAreCounted() {
        std::atomic<int> pushes = 0;
        JobDriver job(
            smallServer({"train.steps=5000", "train.patience=20", "train.evaluate_every=20", "server.shards=1"}));
        tapMessages(job, [&](int, int, const Message& message) { pushes += message.kind == "push" ? 1 : 0; });
        const Json results = job.finish();
        QVERIFY(results.contains("stopped_early"));
        QCOMPARE(results["total_steps"].get<int>(), pushes.load());
    }

    void theOthersGoOnWhenAWorkerFails_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("count");
        QTest::newRow("setting the starting weights") << "seed=0" << "set" << 2;
        QTest::newRow("pulling") << "server.period=5" << "pull" << 1;
        QTest::newRow("between two shards") << "server.max_staleness=1" << "push" << 2;
        QTest::newRow("in a synchronous round") << "server.max_staleness=0" << "push" << 6;
        QTest::newRow("reporting") << "server.algorithm=easgd" << "cycle" << 1;
        QTest::newRow("in a snapshot") << "schedule.kind=search" << "reply" << 2;
    }
    void theOthersGoOnWhenAWorkerFails() {
        QFETCH(QString, setting);
        QFETCH(QString, kind);
        QFETCH(int, count);
        JobDriver job(smallServer({setting.toStdString(), "train.steps=200"}));
        tapMessages(job, failAt(firstWorkerRank, kind.toStdString(), count));
        const Json results = job.finish();
        CHECK_CONTAINS(job.events.logText(), "Worker 0 failed, and the others take over its steps. Out of luck.");
        QCOMPARE(results["failed_workers"].dump(), "[0]");
        QCOMPARE(job.events.points("train_loss").size(), 200U);
        QCOMPARE_GE(results["validation_accuracy"].get<double>(), 0.9);
    }

    void theRunFailsWithItsLastWorker() {
        JobDriver job(smallServer({"server.workers=1"}));
        tapMessages(job, failAt(firstWorkerRank, "push", 9));
        QCOMPARE(failureOf([&] { job.finish(); }), "Worker 0 failed, and no other is left. Out of luck.");
    }

    void shardsAnswerAlikeOnAnyThread() {
        for (const std::string setting : {"server.workers=1", "server.max_staleness=0"}) {
            std::map<Serving, std::vector<double>> losses;
            for (const Serving serving : {Serving::Inline, Serving::OnThreads}) {
                static thread_local bool hasAsked = false;
                std::atomic<int> inlineReplies = 0;
                JobDriver job(smallServer({setting, "server.rule=adam"}));
                const auto tap = [&](int sender, int, const Message& message) {
                    hasAsked = hasAsked || message.kind == "push";
                    inlineReplies += hasAsked && sender == ServerSettings::shardRank(0) ? 1 : 0;
                };
                tapMessages(job, tap, serving);
                job.finish();
                QCOMPARE(inlineReplies > 0, serving == Serving::Inline);
                losses[serving] = job.events.values("train_loss");
            }
            QCOMPARE(losses[Serving::Inline].size(), 120U);
            QCOMPARE(losses[Serving::Inline], losses[Serving::OnThreads]);
        }
    }

    void aShardThatFailsEndsTheRun() {
        for (const std::string setting : {"seed=0", "server.max_staleness=0", "schedule.kind=search"}) {
            for (const int count : {1, 2, 3, 9, 10, 50}) {
                JobDriver job(smallServer({setting}));
                tapMessages(job, failAt(ServerSettings::shardRank(1), "reply", count),
                            count % 3 == 0 ? Serving::OnThreads : Serving::Inline);
                QCOMPARE(failureOf([&] { job.finish(); }), "Shard 1 failed. Out of luck.");
                QCOMPARE(failureOf([&] { snapshotOf(*job.run.job); }), "Shard 1 failed. Out of luck.");
            }
        }
    }

    void divergenceNamesTheRateThatIsSteered() {
        JobDriver job(smallServer({"server.rule=adam", "server.lr=1e30"}));
        CHECK_CONTAINS(failureOf([&] { job.finish(); }), "Lower server.lr");
    }

    void destructionInterruptsALongCycle() {
        std::atomic<int> tickets = 0;
        std::atomic<int> pushes = 0;
        JobDriver job(
            smallServer({"server.period=10000", "train.steps=100000", "server.stragglers=4", "server.slowdown=1000"}));
        tapMessages(job, [&](int, int, const Message& message) {
            tickets += message.kind == "ticket" ? 1 : 0;
            pushes += message.kind == "push" ? 1 : 0;
        });
        while (tickets < 4) {
            job.advance();
        }
        job.run.job.reset();
        QCOMPARE(pushes.load(), 0);
    }
};

QTEST_GUILESS_MAIN(ServerConcurrencyTest)
#include "server_concurrency_test.moc"
