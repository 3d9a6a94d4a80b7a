#include "tests/end_to_end/small_runs.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;
namespace fs = std::filesystem;

/// A run trains on the files that it was given, however they are edited or moved meanwhile.
class InputsTest : public QObject {
    Q_OBJECT

    /// Queues two runs behind one that is paused.
    static void queueStudy(const Program& paceline, const QStringList& arguments) {
        QCOMPARE(paceline(arguments + QStringList{"--set", manySteps, "--set", "study.seeds=[1,2,3]", "--set",
                                                  "study.parallel=1", "--detach"})
                     .status,
                 0);
        History history(paceline.home.path());
        QVERIFY(QTest::qWaitFor([&] { return history.run(1).status == Status::Running; }, 120'000));
        history.request(1, Request::Pause);
        QVERIFY(comesTo(paceline, 1, Status::Paused));
    }

private Q_SLOTS:
    void aQueuedRunRefusesAnEditedFile_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("edited");
        QTest::newRow("data") << "data.source" << "d.csv" << QString::fromStdString(smallTable(1));
        QTest::newRow("schedule") << "schedule.file" << "rates.csv" << "step,lr\n1,0.02\n";
    }

    void aQueuedRunRefusesAnEditedFile() {
        QFETCH(const QString, key);
        QFETCH(const QString, name);
        QFETCH(const QString, edited);
        const Program paceline;
        const Scratch files;
        const Path rates = files.write("rates.csv", "step,lr\n1,0.01\n");
        queueStudy(paceline, smallRun(files.write("d.csv", smallTable()),
                                      {"schedule.kind=file", "schedule.file=" + word(rates)}));
        const std::string original = readFile(files / name.toStdString());
        files.write(name.toStdString(), edited.toStdString());
        const Json runs = paceline({"resume", "1", "--study", "--json"}).json();
        QCOMPARE(runs[0]["status"], "finished");
        for (const int later : {1, 2}) {
            QCOMPARE(runs[later]["status"], "failed");
            CHECK_CONTAINS(runs[later]["error"].dump(), key.toStdString() + ": ");
            QVERIFY(paceline.points(later + 1).empty());
        }
        files.write(name.toStdString(), original);
        QCOMPARE(paceline({"resume", "2"}).status, 0);
    }

    void aResumeAndARepeatUseTheKeptFiles() {
        const Program paceline;
        const Scratch files;
        const Path data = files.write("d.csv", smallTable());
        QCOMPARE(paceline(smallRun(data)).status, 0);
        QCOMPARE(paceline({"export-weights", "1", word(files / "init.safetensors")}).status, 0);
        const QStringList arguments =
            smallRun(data, {manySteps, "schedule.kind=file", "model.init=" + word(files / "init.safetensors"),
                            "schedule.file=" + word(files.write("rates.csv", "step,lr\n1,0.01\n20000,0.001\n"))});
        const std::string expected = weightsOf(paceline(arguments));
        QCOMPARE(stoppedRun(paceline, arguments), 3);
        files.write("rates.csv", "step,lr\n1,0.5\n");
        fs::remove(files / "init.safetensors");
        QCOMPARE(weightsOf(paceline({"resume", "3", "--json"})), expected);
        QCOMPARE(weightsOf(paceline({"repeat", "3", "--json"})), expected);

        paceline.home.write("runs/3/kept-schedule", "step,lr\n1,0.03\n");
        CHECK_CONTAINS(paceline({"repeat", "3"}).err, "kept-schedule” is damaged");
    }

    void anImportedRunResumesWithTheSameDataAtANewPath() {
        const Program first;
        const Program second;
        const Scratch files;
        const QStringList arguments = smallRun(files.write("old/d.csv", smallTable()), {manySteps});
        const std::string expected = weightsOf(first(arguments));
        QCOMPARE(stoppedRun(first, arguments), 2);
        QCOMPARE(first({"export", "2", "--bundle", word(files / "run.paceline")}).status, 0);
        QCOMPARE(second({"import", word(files / "run.paceline")}).status, 0);
        fs::rename(files / "old/d.csv", files / "moved.csv");
        const auto source = [&second] { return second.show(1)["experiment"]["data"]["source"].get<std::string>(); };

        CHECK_CONTAINS(second({"resume", "1"}).err, "paceline resume 1 --set data.source=PATH");
        QCOMPARE(second({"resume", "1", "--set", "optimizer.lr=0.5"}).status, 2);
        const Finished other =
            second({"resume", "1", "--set", "data.source=" + word(files.write("other.csv", smallTable(1)))});
        QCOMPARE(other.status, 2);
        CHECK_CONTAINS(other.err, "not the data that the run began with");
        QCOMPARE(source(), (files / "old/d.csv").string());

        const QString moved = "data.source=" + word(files / "moved.csv");
        QCOMPARE(weightsOf(second({"resume", "1", "--set", moved, "--json"})), expected);
        QCOMPARE(source(), (files / "moved.csv").string());
        QCOMPARE(first({"branch", "1", "--set", moved, "--set", "train.steps=120010"}).status, 0);
    }

    void aStudyGoesOnWithDataThatHasMoved() {
        const Program paceline;
        const Scratch files;
        queueStudy(paceline, smallRun(files.write("old/d.csv", smallTable()).parent_path()));
        QCOMPARE(paceline({"stop", "1", "--study"}).status, 0);
        fs::rename(files / "old", files / "new");
        const Finished resumed =
            paceline({"resume", "1", "--study", "--set", "data.source=" + word(files / "new"), "--json"});
        QCOMPARE(resumed.json().size(), 3U);
        for (const Json& run : resumed.json()) {
            QCOMPARE(run["status"], "finished");
        }
    }
};

QTEST_GUILESS_MAIN(InputsTest)
#include "inputs_test.moc"
