#include "base/random.h"
#include "tests/support/checks.h"
#include "transport/worker_pool.h"

using namespace paceline;

namespace {

/// Echoes a task after a random while, fails on "fail", and never ends "forever".
class Echo final : public TaskHandler {
public:
    Message handle(const Message& task, const Heartbeat& heartbeat) override {
        if (task.kind == "fail") {
            throw Error(Text::plain("It broke."));
        }
        while (task.kind == "forever") {
            heartbeat();
        }
        std::this_thread::sleep_for(std::chrono::microseconds(Random(0, task.kind).below(2000)));
        return task;
    }
};

Message awaitReply(WorkerPool& pool) {
    std::optional<Message> reply;
    while (!reply) {
        reply = pool.next();
    }
    return *reply;
}

} // namespace

class WorkerPoolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void messagesOfOneSenderKeepTheirOrder() {
        const auto ends = connectThreads(3);
        ends[1]->send(0, {"a"});
        ends[2]->send(1, {"for another"});
        ends[1]->send(0, {"b"});
        for (const char* kind : {"a", "b"}) {
            const Message message = ends[0]->receive(std::chrono::seconds(1)).value();
            QCOMPARE(message.kind, kind);
            QCOMPARE(message.sender, 1);
        }
        QVERIFY(!ends[0]->receive(std::chrono::milliseconds(1)));
    }

    void repliesComeInTheOrderOfTheTasks() {
        Ranks alone;
        WorkerPool pool(alone, 7, [] { return std::make_unique<Echo>(); });
        for (int i = 0; i < 200; ++i) {
            pool.submit({std::to_string(i)});
        }
        for (int i = 0; i < 200; ++i) {
            QCOMPARE(pool.pending(), 200 - i);
            QCOMPARE(awaitReply(pool).kind, std::to_string(i));
        }
    }

    void failedWorkerIsNamedAndEndlessTasksAreAbandoned() {
        Ranks alone;
        WorkerPool pool(alone, 2, [] { return std::make_unique<Echo>(); });
        pool.submit({"forever"});
        pool.submit({"fail"});
        try {
            awaitReply(pool);
            QFAIL("there was a reply");
        } catch (const Error& error) {
            QCOMPARE(error.what(), "Worker 1 failed. It broke.");
        }
    }
};

QTEST_APPLESS_MAIN(WorkerPoolTest)
#include "worker_pool_test.moc"
