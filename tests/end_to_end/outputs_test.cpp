#include "tests/end_to_end/small_runs.h"
#include "tests/support/checks.h"

using namespace paceline;
using namespace paceline::test;
namespace fs = std::filesystem;

/// What a command writes harms nothing, and is text where the user reads it.
class OutputsTest : public QObject {
    Q_OBJECT

    Program paceline_;
    Scratch files_;

    /// Every command that writes a file of the user's choice.
    [[nodiscard]] std::vector<QStringList> writersTo(const Path& target) const {
        return {{"export", "1", "--csv", word(target)},
                {"export", "1", "--bundle", word(target)},
                {"export", "1", "--schedule", word(target)},
                {"predict", "1", word(files_ / "new.csv"), "--csv", word(target)},
                {"export-weights", "1", word(target)}};
    }

private Q_SLOTS:
    void initTestCase() {
        files_.write("new.csv", smallTable(1));
        QCOMPARE(paceline_(smallRun(files_.write("d.csv", smallTable()))).status, 0);
        QCOMPARE(paceline_({"export-weights", "1", word(files_ / "init.safetensors")}).status, 0);
        QCOMPARE(paceline_({"export", "1", "--schedule", word(files_ / "rates.csv")}).status, 0);
        files_.write("split/train.csv", smallTable());
        files_.write("split/test.csv", smallTable(2));
        QCOMPARE(
            paceline_(smallRun(files_ / "split", {"model.init=" + word(files_ / "init.safetensors"),
                                                  "schedule.kind=file", "schedule.file=" + word(files_ / "rates.csv")}))
                .status,
            0);
        // The inputs of a run in the bin count too.
        QCOMPARE(paceline_({"delete", "2"}).status, 0);
        files_.write("mine.toml", "seed = 1\n");
        fs::create_symlink(files_ / "d.csv", files_ / "link.safetensors");
        fs::create_hard_link(files_ / "d.csv", files_ / "hard.safetensors");
        fs::create_directory_symlink(paceline_.home.path(), files_ / "home");
        fs::create_hard_link(paceline_.home / "runs/1/final.safetensors", files_ / "final.safetensors");
        QCOMPARE(paceline_({"backup", word(files_ / "backup")}).status, 0);
    }

    void noOutputReplaces_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"d.csv", "split/../d.csv", "link.safetensors", "hard.safetensors", "init.safetensors", "rates.csv",
              "split/test.csv", "mine.toml", "home/history.sqlite", "home/runs/1/best.safetensors", "final.safetensors",
              "backup/history.sqlite", "backup/runs/1/final.safetensors"}) {
            QTest::newRow(name) << name;
        }
    }

    void noOutputReplaces() {
        QFETCH(const QString, name);
        const Path target = files_ / name.toStdString();
        const std::string before = readFile(target);
        QVERIFY(!before.empty());
        for (const QStringList& command : writersTo(target)) {
            const Finished refused = paceline_(command);
            QVERIFY2(refused.status == 2, qPrintable(command.join(' ')));
            CHECK_CONTAINS(refused.err, target.filename().string());
            QVERIFY(readFile(target) == before);
        }
    }

    void noOutputTakesANameThatTheHomeNeeds() {
        for (const char* name : {"history.sqlite-wal", "hosts.json", "runs/1/origin"}) {
            QCOMPARE(paceline_({"export", "--csv", word(paceline_.home / name)}).status, 2);
            QVERIFY(!fs::exists(paceline_.home / name));
        }
        QCOMPARE(paceline_({"export", "--tensorboard", word(paceline_.home / "runs")}).status, 2);
        QCOMPARE(paceline_({"predict", "1", word(files_ / "new.csv"), "--csv", word(files_ / "new.csv")}).status, 2);
        QCOMPARE(paceline_({"export", "--csv", word(files_ / "both"), "--bundle", word(files_ / "both")}).status, 2);
    }

    void noOutputJoinsTheDataOrReplacesABundle() {
        const Finished refused = paceline_({"export", "1", "--csv", word(files_ / "split/test_points.csv")});
        CHECK_CONTAINS(refused.err, "would become a part of the data of run 2");
        QVERIFY(!fs::exists(files_ / "split/test_points.csv"));
        QCOMPARE(paceline_({"export", "1", "--csv", word(files_ / "split/points.csv")}).status, 0);
        for (const char* flag : {"--bundle", "--bundle", "--csv"}) {
            QCOMPARE(paceline_({"export", "1", flag, word(files_ / "run.paceline")}).status, flag[2] == 'b' ? 0 : 2);
        }
    }

    void standardOutputByNameIsWrittenTo() {
        const std::string csv = paceline_({"export", "1", "--csv", "-"}).out;
        QCOMPARE(paceline_({"export", "1", "--csv", "/dev/stdout"}).out, csv);
        const QString script = R"sh((echo before; "$0" export 1 --csv /dev/stdout; echo after) >"$1")sh";
        Program::wait(*paceline_.start({"-c", script, Program::path(), word(files_ / "job.log")}, "/bin/sh"));
        QCOMPARE(readFile(files_ / "job.log"), "before\n" + csv + "after\n");
    }

    void anEarlierOutputIsReplacedAndKeepsItsMode() {
        const Path target = files_.write("out/earlier.safetensors", "earlier");
        const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
        fs::permissions(target, mode);
        for (const QStringList& command : writersTo(target)) {
            files_.write("out/earlier.safetensors", "earlier");
            QCOMPARE(paceline_(command).status, 0);
            QVERIFY(readFile(target) != "earlier");
            QVERIFY(fs::status(target).permissions() == mode);
        }
        QCOMPARE(std::distance(fs::directory_iterator(files_ / "out"), {}), 1);
    }

    void twoWritersLeaveOneWholeFileAndNoLitter() {
        const Scratch folder;
        AtomicFile first(folder / "out.csv");
        AtomicFile second(folder / "out.csv");
        for (int piece = 0; piece < 3; ++piece) {
            first.write("1");
            second.write("22");
        }
        // All that a kill would leave now.
        QVERIFY(fs::is_empty(folder.path()));
        second.commit();
        QCOMPARE(readFile(folder / "out.csv"), "222222");
        first.commit();
        QCOMPARE(readFile(folder / "out.csv"), "111");
        QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    }

    void escapeCodesAreShownAsText() {
        QCOMPARE(paceline_({"note", "1", "one\x1B[2J\ntwo\a\u009B31m\rthree"}).status, 0);
        QCOMPARE(paceline_({"tag", "1", "--add", "\x1B]0;title"}).status, 0);
        const std::string shown = paceline_({"show", "1"}).out;
        CHECK_CONTAINS(shown, "one␛[2J\ntwo␇\uFFFD31m␍three");
        CHECK_CONTAINS(shown, "␛]0;title");
        CHECK_CONTAINS(paceline_({"show", "\x1B[2J"}).err, "␛[2J");
        QCOMPARE(paceline_.show(1)["notes"].get<std::string>(), "one\x1B[2J\ntwo\a\u009B31m\rthree");
    }

    void bytesThatAreNotUtf8AreRepairedAndSuchPathsWork() {
        // QProcess passes on only UTF-8.
        const QString script = R"sh(set -e; e=$(printf 'caf\351'); cd "$1"; mkdir "$e"; cp d.csv "$e/$e.csv"
            export PACELINE_HOME=$e/home
            printf 'train.steps = 40\nschedule.kind = "constant"\n' >"$e.toml"
            "$0" run "$e.toml" --set "data.source=$e/$e.csv" --set 'study.seeds=[1]' >&2
            "$0" repeat 1 >&2; "$0" predict 1 "$e/$e.csv" --csv "$e/out.csv"; test -s "$e/out.csv"
            "$0" rename 2 "$e!"; "$0" note 2 "$e"; "$0" tag 2 --add "$e"
            "$0" export --bundle "$e.paceline"; export PACELINE_HOME=other; "$0" import "$e.paceline" >&2
            "$0" repeat 1 >&2; "$0" list --json)sh";
        Program shell;
        shell.variables.insert("PATH", qEnvironmentVariable("PATH"));
        const Finished done = Program::wait(*shell.start({"-c", script, Program::path(), word(files_.path())}, "sh"));
        QVERIFY2(done.status == 0, done.err.c_str());
        const Json runs = done.json();
        CHECK_CONTAINS(runs[0]["name"].get<std::string>(), "café");
        QCOMPARE(runs[1]["name"].get<std::string>(), "café!");
        QCOMPARE(runs[1]["notes"].get<std::string>(), "café");
        QCOMPARE(runs[1]["tags"][0].get<std::string>(), "café");
        QCOMPARE(runs[2]["results"]["weights_sha256"].dump(), runs[0]["results"]["weights_sha256"].dump());
    }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "outputs_test.moc"
