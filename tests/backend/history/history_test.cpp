#include "base/random.h"
#include "history/event_reader.h"
#include "history/point_codec.h"
#include "history/recorder.h"
#include "history/studies.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

#include <sys/wait.h>
#include <unistd.h>

#include <bit>
#include <numeric>

using namespace paceline;
using namespace paceline::test;

namespace {

/// Brings `values` up to date as a chart would.
void follow(EventReader& reader, const History& history, std::vector<double>& values) {
    for (bool more = true; more;) {
        const EventBatch batch = reader.next(history, 100);
        if (batch.restarted) {
            values.clear();
        }
        for (const PointChunk& chunk : batch.chunks) {
            for (const Point& point : chunk.points) {
                values.push_back(point.value);
            }
        }
        more = batch.more;
    }
}

std::vector<double> storedValues(const History& history, RunId run) {
    EventReader reader(run);
    std::vector<double> values;
    follow(reader, history, values);
    return values;
}

constexpr int pointsEachWriter = 500;

[[noreturn]] void writeOneRunAndExit(const Path& home) {
    try {
        History history(home);
        const RunClaim claim = history.create({});
        Recorder recorder(home, claim.id);
        for (int step = 0; step < pointsEachWriter; ++step) {
            recorder.add({"loss"}, {{step}, static_cast<double>(step)});
            if (step % 50 == 49) {
                recorder.flush();
            }
        }
        history.setStatus(claim.id, Status::Finished);
    } catch (const std::exception& error) {
        qWarning() << error.what();
        _exit(1);
    }
    _exit(0);
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // First, while this process has no threads to lose in a fork.
    void thirtyTwoProcessesWriteOneHistory() {
        const Scratch home;
        for (int i = 0; i < 32; ++i) {
            if (fork() == 0) {
                writeOneRunAndExit(home.path());
            }
        }
        for (int status = 0; wait(&status) > 0;) {
            QCOMPARE(status, 0);
        }
        const History history(home.path());
        std::vector<double> expected(pointsEachWriter);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(history.runs().size(), 32U);
        for (const RunRecord& run : history.runs()) {
            QCOMPARE(storedValues(history, run.id), expected);
        }
    }

    void pointsKeepEveryBit() {
        Random random(0, "points");
        std::vector<Point> points;
        const auto any = [&] { return static_cast<std::int64_t>(random.next()) >> random.below(64); };
        for (int i = 0; i < 2000; ++i) {
            points.push_back({{any(), any(), i / 8.0, any()}, std::bit_cast<double>(random.next())});
        }
        const std::string stored = encodePoints(points);
        const std::vector<Point> decoded = decodePoints(stored);
        QCOMPARE(decoded.size(), points.size());
        using Words = std::array<std::uint64_t, 5>;
        for (std::size_t i = 0; i < points.size(); ++i) {
            QVERIFY(std::bit_cast<Words>(decoded[i]) == std::bit_cast<Words>(points[i]));
        }
        QVERIFY_THROWS_EXCEPTION(Error, decodePoints(stored.substr(0, stored.size() - 1)));
    }

    void rewindsActLikeRestoringASavedCopy() {
        const Scratch home;
        History history(home.path());
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            Random random(seed, "rewinds");
            const RunClaim claim = history.create({});
            Recorder recorder(home.path(), claim.id);
            EventReader reader(claim.id);
            std::vector<double> expected;
            std::vector<double> followed;
            std::vector<std::pair<EventNumber, std::vector<double>>> saved = {{0, {}}};
            for (int i = 0; i < 200; ++i) {
                const std::uint64_t choice = random.below(20);
                if (choice == 0) {
                    // Marks after the chosen one stay usable only if they are not superseded, so drop them.
                    saved.resize(random.below(saved.size()) + 1);
                    recorder.rewind(saved.back().first);
                    expected = saved.back().second;
                } else if (choice < 4) {
                    saved.emplace_back(recorder.mark(), expected);
                } else if (choice == 4) {
                    recorder.flush();
                    follow(reader, history, followed);
                    QCOMPARE(followed, expected);
                } else {
                    expected.push_back(i);
                    recorder.add({"loss"}, {{i}, expected.back()});
                }
            }
            recorder.flush();
            QCOMPARE(storedValues(history, claim.id), expected);
        }
    }

    void resumingFromBeforeARetreatBringsItsPointsBack() {
        const Scratch home;
        History history(home.path());
        const RunClaim claim = history.create({});
        Recorder recorder(home.path(), claim.id);
        const EventNumber stage = recorder.mark();
        recorder.add({"loss"}, {{1}, 1});
        const EventNumber checkpoint = recorder.mark();
        recorder.rewind(stage);
        recorder.log(LogLevel::Note, Text::plain("stays"));
        recorder.add({"loss"}, {{1}, 2});
        recorder.rewind(checkpoint);
        recorder.flush();
        QCOMPARE(storedValues(history, claim.id), std::vector<double>{1});
        QCOMPARE(EventReader(claim.id).next(history).log.at(0).text.str(), "stays");
    }

    void runKeepsItsFullSettingsAndOrigin() {
        const Scratch home;
        History history(home.path());
        const RunId id = history.create(experimentWith({"name='; drop table runs;--", "seed=5"})).id;
        const RunRecord run = History(home.path()).run(id);
        QCOMPARE(run.name, "'; drop table runs;--");
        QCOMPARE(run.seed, 5);
        QCOMPARE(run.host, QSysInfo::machineHostName().toStdString());
        QVERIFY(!run.version.empty());
        QCOMPARE(run.toJson()["experiment"]["optimizer"]["batch_size"].get<int>(), 128);
    }

    void runWithoutAHolderHasFailed() {
        const Scratch home;
        History history(home.path());
        std::optional<RunClaim> claim = history.create({});
        const RunId id = claim->id;
        history.noticeDeadRuns();
        QCOMPARE(history.run(id).status, Status::Running);
        CHECK_CONTAINS(refusal([&] { history.claim(id); }), "already running");
        const std::int64_t revision = history.run(id).revision;
        QVERIFY(history.changedRuns(revision).empty());
        claim.reset();
        history.noticeDeadRuns();
        QCOMPARE(history.changedRuns(revision).at(0).status, Status::Failed);
        QCOMPARE(history.claim(id).id, id);
    }

    void pausedRunHoldsUpOnlyItsOwnStudy() {
        const Scratch home;
        History history(home.path());
        const Experiment study = experimentWith({"study.seeds=[1, 2]", "study.parallel=1"});
        createStudy(history, study);
        createStudy(history, study);
        const auto first = claimNextQueued(history);
        QVERIFY(!claimNextQueued(history));
        history.setStatus(first.value().id, Status::Paused);
        QCOMPARE(claimNextQueued(history).value().id, 3);
    }

    void newHistoryLeavesAnOldOnesFoldersAlone() {
        const Scratch home;
        (void)home.write("runs/1/final.safetensors", "precious");
        QCOMPARE(History(home.path()).create({}).id, 2);
    }

    void foreignFilesAreRefusedAndUntouched_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "CREATE TABLE runs (id); PRAGMA user_version = 99" << "newer version";
        QTest::newRow("another program's") << "CREATE TABLE runs (id)" << "is not a Paceline history";
        QTest::newRow("no database") << "" << "is not a database";
    }
    void foreignFilesAreRefusedAndUntouched() {
        QFETCH(QString, sql);
        QFETCH(QString, message);
        const Scratch home;
        const Path file = home.write("history.sqlite", sql.isEmpty() ? "my notes, which are not a database" : "");
        if (!sql.isEmpty()) {
            Database(file).execute(sql.toStdString());
        }
        const std::string before = readFile(file);
        const std::string refused = refusal([&] { const History history(home.path()); });
        CHECK_CONTAINS(refused, message.toStdString());
        CHECK_CONTAINS(refused, file.string());
        QCOMPARE(readFile(file), before);
    }
};

QTEST_APPLESS_MAIN(HistoryTest)
#include "history_test.moc"
