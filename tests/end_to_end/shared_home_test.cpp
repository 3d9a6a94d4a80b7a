#include "tests/end_to_end/network_disk.h"
#include "tests/end_to_end/small_runs.h"

using namespace paceline;
using namespace paceline::test;

/// Two machines with one home folder on a network disk.
class SharedHomeTest : public QObject {
    Q_OBJECT

    [[nodiscard]] std::unique_ptr<QProcess> startOn(const QString& machine, const QStringList& arguments) const {
        const QString home = "PACELINE_HOME=" + word(disk_ / "view" / QTest::currentTestFunction());
        return shell_.start(machines_->entry() + QStringList{machine, "env", home, Program::path()} + arguments,
                            systemProgram("unshare"));
    }
    Finished on(const QString& machine, const QStringList& arguments) const {
        return Program::wait(*startOn(machine, arguments));
    }
    /// By name, once the machine has that many in that state.
    [[nodiscard]] std::map<std::string, Json> awaitRuns(const QString& machine, std::size_t count,
                                                        const QString& status) const {
        std::map<std::string, Json> runs;
        await(
            [&] {
                runs.clear();
                for (const Json& run : on(machine, {"list", "--filter", "status:" + status, "--json"}).json()) {
                    runs[run["name"]] = run;
                }
                return runs.size() == count;
            },
            "the other machine's runs");
        return runs;
    }
    static QString idOf(const Json& run) { return QString::number(run["id"].get<int>()); }
    [[nodiscard]] std::size_t lossesOn(const QString& machine, const Json& run) const {
        const std::string csv = on(machine, {"export", idOf(run), "--csv", "-"}).out;
        return QByteArrayView(csv).count(",train_loss,");
    }

    Scratch disk_;
    Path data_ = disk_.write("d.csv", smallTable());
    Program shell_;
    std::optional<TwoMachines> machines_;

private Q_SLOTS:
    void initTestCase() {
        const bool canMount = ::geteuid() == 0 && !systemProgram("bindfs").isEmpty();
        SKIP_UNLESS(canMount, "bindfs and root");
        shell_.variables.insert("PATH", systemPath);
        machines_.emplace(disk_);
    }

    void runsAtOnceLoseNothingAndShowOnBoth() {
        const auto first = startOn("one", smallRun(data_, {manySteps, "name=secret-of-one"}));
        const auto second = startOn("two", smallRun(data_, {manySteps, "name=of-two", "seed=1"}));
        const std::map<std::string, std::string> weights = {{"secret-of-one", weightsOf(Program::wait(*first))},
                                                            {"of-two", weightsOf(Program::wait(*second))}};
        for (const char* machine : {"one", "two"}) {
            for (const auto& [name, run] : awaitRuns(machine, 2, "finished")) {
                QCOMPARE(run["results"]["weights_sha256"].get<std::string>(), weights.at(name));
                QCOMPARE(lossesOn(machine, run), 120000U);
                QCOMPARE(on(machine, {"predict", idOf(run), word(data_)}).status, 0);
            }
        }
        QCOMPARE(on("two", {"delete", "--forever", idOf(awaitRuns("two", 2, "finished")["secret-of-one"])}).status, 0);
        QVERIFY(awaitRuns("one", 1, "finished").contains("of-two"));
        QVERIFY(awaitRuns("two", 1, "finished").contains("of-two"));
        QVERIFY(filesWith(disk_ / "server", "secret-of-one").empty());
    }

    void aDeletedRunLeavesAComputeNodeThatNeverLooks() {
        QCOMPARE(on("one", {"list"}).status, 0);
        for (const char* name : {"name=secret-of-node", "name=kept"}) {
            QCOMPARE(on("two", smallRun(data_, {"train.steps=50", name})).status, 0);
        }
        QCOMPARE(on("one", {"delete", "--forever", idOf(awaitRuns("one", 2, "finished")["secret-of-node"])}).status, 0);
        const Path home = disk_ / "server" / QTest::currentTestFunction();
        QVERIFY(filesWith(home, "secret-of-node").empty());
        QVERIFY(!std::filesystem::exists(home / "machines/two/runs/1"));
        QCOMPARE(lossesOn("two", awaitRuns("two", 1, "finished").at("kept")), 50U);
    }

    void aRunStopsOnOneAndResumesOnTheOther() {
        const QStringList arguments = smallRun(data_, {"train.steps=100000", "name=moving"});
        QCOMPARE(on("one", arguments + QStringList{"--detach"}).status, 0);
        QCOMPARE(on("one", {"pause", "1"}).status, 0);
        await([&] { return on("two", {"list"}).err.find("1 run at work on another machine") != std::string::npos; },
              "the note");
        QCOMPARE(on("one", {"stop", "1"}).status, 0);
        QCOMPARE(idOf(awaitRuns("two", 1, "stopped")["moving"]), "1");
        const std::string weights = weightsOf(on("two", {"resume", "1", "--json"}));
        const Json back = awaitRuns("one", 1, "finished")["moving"];
        QCOMPARE(back["results"]["weights_sha256"].get<std::string>(), weights);
        QCOMPARE(lossesOn("one", back), 100000U);
        QCOMPARE(weightsOf(Program()(arguments)), weights);
    }

    void theRunOfAMachineThatDiedIsResumed() {
        const auto process =
            startOn("one", smallRun(data_, {"train.steps=100000", "name=cut", "checkpoint_seconds=0.05"}));
        const Path home = disk_ / "server" / QTest::currentTestFunction();
        await([&] { return std::filesystem::exists(home / "runs/1/checkpoint"); }, "a checkpoint");
        process->kill();
        process->waitForFinished();
        for (const char* file : {"history.sqlite", "history.sqlite-wal"}) { // Minutes pass.
            std::filesystem::last_write_time(home / file, std::chrono::file_clock::now() - std::chrono::minutes(3));
        }
        CHECK_CONTAINS(awaitRuns("two", 1, "failed")["cut"]["error"].dump(), "one, fell silent");
        const Finished resumed = on("two", {"resume", "1", "--json"});
        QCOMPARE(lossesOn("two", resumed.json()), 100000U);
    }

    void aReleasedHomeOpensWholeOnBoth() {
        std::filesystem::copy(caseFile("../fixtures/history-1/home"), disk_ / "server" / QTest::currentTestFunction(),
                              std::filesystem::copy_options::recursive);
        const Json runs = Json::parse(readFile(caseFile("../fixtures/history-1/runs.json")));
        for (const char* machine : {"one", "two"}) {
            await(
                [&] {
                    return on(machine, {"export", "--csv", "-"}).out ==
                           readFile(caseFile("../fixtures/history-1/points.csv"));
                },
                "the released points");
            const Json listed = on(machine, {"list", "--json"}).json();
            for (const Json& run : listed) {
                const Json stored = *std::ranges::find(runs, run["id"], [](const Json& each) { return each["id"]; });
                for (const char* field :
                     {"uuid", "name", "status", "results", "experiment", "tags", "notes", "study", "branch_of"}) {
                    QCOMPARE(run[field].dump(), stored[field].dump());
                }
            }
            QCOMPARE(listed.size(), runs.size());
        }
    }
};

QTEST_GUILESS_MAIN(SharedHomeTest)
#include "shared_home_test.moc"
