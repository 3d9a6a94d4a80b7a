#include "tests/end_to_end/gpu_driver.h"
#include "tests/end_to_end/script_program.h"

using namespace paceline;
using namespace paceline::test;

namespace {

const QString twoRuns = "study.grid.params.n=[1, 2]";

/// The first run waits for the file `go`.
constexpr const char* gated = R"(
import os, pathlib, sys, time
import model
pathlib.Path("begun").touch()
while sys.argv[1] == "1" and not os.path.exists("go"):
    time.sleep(0.02)
print("width:", model.WIDTH, "rows:", open("data/rows.csv").read())
pathlib.Path("made-" + sys.argv[1]).touch()
)";

QStringList detached(QStringList words) {
    words.insert(1, "--detach");
    return words;
}

Json awaitEnd(const Program& paceline, RunId id) {
    const History history(paceline.home.path());
    await([&] { return hasEnded(history.run(id).status); }, "the run's end");
    return paceline.show(static_cast<int>(id));
}

/// Queues two runs of `gated`, and returns when the first is at work.
void queueGated(const ScriptProgram& paceline, bool withGit) {
    paceline.folder.write("model.py", "WIDTH = 1");
    paceline.folder.write("data/README", "The rows.");
    if (withGit) {
        paceline.commitAll();
    }
    paceline.folder.write("model.py", "WIDTH = 2");
    paceline.folder.write("data/rows.csv", "7");
    paceline.folder.write(".env", "KEY=hunter2");
    paceline(detached(paceline.runOf("train.py", gated, {twoRuns}, {"{n}"})));
    await([&] { return paceline.has("begun"); }, "the first run");
}

} // namespace

/// What a script's run that waits in the queue starts with: its code, its shell's environment, and a GPU.
class QueuedScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void unchangedCodeRunsInItsOwnFolder() {
        const ScriptProgram paceline;
        queueGated(paceline, true);
        paceline.folder.write("go", "");
        QCOMPARE(awaitEnd(paceline, 2)["results"]["width"], 2);
        QVERIFY(paceline.has("made-2"));
        QVERIFY(std::filesystem::equivalent(paceline.home / "runs/1/code.pack", paceline.home / "runs/2/code.pack"));
    }

    void aQueuedRunHasTheCodeAsItWas_data() {
        QTest::addColumn<bool>("withGit");
        QTest::newRow("git") << true;
        QTest::newRow("no git") << false;
    }
    void aQueuedRunHasTheCodeAsItWas() {
        QFETCH(bool, withGit);
        const ScriptProgram paceline;
        queueGated(paceline, withGit);
        paceline.folder.write("model.py", "WIDTH = 3");
        paceline.folder.write("train.py", "raise SystemExit(1)");
        paceline.folder.write("go", "");
        const Json run = awaitEnd(paceline, 2);
        QCOMPARE(run["status"], "finished");
        QCOMPARE(run["results"]["width"], 2);
        QCOMPARE(run["results"]["rows"], 7);
        CHECK_CONTAINS(paceline.log(2), "has changed since the run was queued");
        const Json code = paceline.records(2, "code").at(0);
        QCOMPARE(code["source"], gated);
        QCOMPARE(code.value("diff", "").find("+WIDTH = 2") != std::string::npos, withGit);
        QCOMPARE(paceline({"repeat", "2", "--json"}).json()["results"]["width"], 2);

        // A zip file has its names as they are.
        const Path bundle = paceline.folder / "runs.paceline";
        QCOMPARE(paceline({"export", "2", "--bundle", QString::fromStdString(bundle)}).status, 0);
        for (const char* name : {"code.pack", "launch.json", "files/workdir", ".env"}) {
            QVERIFY2(readFile(bundle).find(name) == std::string::npos, name);
        }
        QVERIFY(readFile(paceline.home / "runs/2/code.pack").find("hunter2") == std::string::npos);

        QCOMPARE(paceline({"delete", "1", "2", "3", "--forever"}).status, 0);
        QVERIFY(std::filesystem::is_empty(paceline.home / "runs"));
        QCOMPARE(readFile(paceline.folder / "data/rows.csv") + readFile(paceline.folder / "model.py"), "7WIDTH = 3");
    }

    void aFailedRunResumesWithItsMendAndAStoppedOneAsItWas() {
        const ScriptProgram paceline;
        paceline(detached(paceline.runOf(
            "a.sh", "touch begun; [ -e go ] || sleep 600; echo version=1; exit $(($1 - 1))", {twoRuns}, {"{n}"})));
        await([&] { return paceline.has("begun"); }, "the first run");
        paceline({"stop", "1", "--study"});
        paceline.folder.write("a.sh", "echo version=2");
        paceline.folder.write("go", "");
        Json runs = paceline({"resume", "1", "--study", "--json"}).json();
        QCOMPARE(runs[0]["results"]["version"], 1);
        QCOMPARE(runs[1]["status"], "failed");
        QCOMPARE(paceline({"resume", "2", "--json"}).json()["results"]["version"], 2);
        QCOMPARE(paceline.records(2, "code").back()["source"], "echo version=2");
        QCOMPARE(readFile(paceline.folder / "a.sh"), "echo version=2");
    }

    void aStudyHasItsOwnShellsEnvironment() {
        ScriptProgram paceline;
        queueGated(paceline, false);
        const QProcessEnvironment plain = paceline.variables;
        writeScript(paceline.folder, "venv/bin/python3", "echo venv=1 token=${#TOKEN}");
        paceline.variables.insert("PATH", QString::fromStdString(paceline.folder / "venv/bin:") + plain.value("PATH"));
        paceline.variables.insert("TOKEN", "abc123");
        paceline(detached(paceline.runOf("b.py", "", {twoRuns})));
        paceline(detached(paceline.runOf("c.sh", "python3", {twoRuns})));
        paceline.variables = plain;
        paceline({"stop", "6"});
        paceline.folder.write("go", "");
        QCOMPARE(awaitEnd(paceline, 4)["results"]["token"], 6);
        awaitEnd(paceline, 5);
        QVERIFY(filesWith(paceline.home.path(), "abc123").empty());
        // From another shell, as after a restart, it still has its Python.
        const Json results = paceline({"resume", "6", "--json"}).json()["results"];
        QCOMPARE(results["venv"], 1);
        QCOMPARE(results["token"], 0);
    }

    void aScriptsOwnFilesMayBeCalledAnything() {
        const ScriptProgram paceline;
        const Path key = paceline.folder.write("key", "hunter2");
        paceline(paceline.runOf("a.sh",
                                "cd $PACELINE_RUN_FOLDER; mkdir .hydra; echo 1 | tee .hydra/a.yaml uv.lock lock; ln -s "
                                "lock latest; ln -s $1 key",
                                {twoRuns}, {QString::fromStdString(key)}));
        const QString bundle = QString::fromStdString(paceline.folder / "runs.paceline");
        paceline({"export", "1", "--bundle", bundle});
        const Program other;
        QCOMPARE(other({"import", bundle}).status, 0);
        const Path backup = paceline.folder / "backup";
        QCOMPARE(paceline({"backup", QString::fromStdString(backup)}).status, 0);
        for (const Path& home : {other.home.path(), backup}) {
            for (const char* name : {".hydra/a.yaml", "uv.lock", "lock", "latest"}) {
                QCOMPARE(readFile(home / "runs/1/files" / name), "1\n");
            }
            QVERIFY(filesWith(home, "hunter2").empty());
        }
        QVERIFY(std::filesystem::equivalent(backup / "runs/1/code.pack", backup / "runs/2/code.pack"));
    }

    void listsWhatAHostGets() {
        const ScriptProgram paceline;
        for (const char* name : {"net/layers.py", "conf/base.json", "a.yaml", "secrets.yaml", "results.json", "x.csv",
                                 ".env", "venv/pyvenv.cfg", "venv/lib/six.py"}) {
            paceline.folder.write(name, "12");
        }
        paceline.folder.write("table.py", std::string(1'000'001, '#'));
        const auto listing = [&] {
            QStringList words = paceline.runOf("train.py", "1");
            words.insert(1, "--list-files");
            const Json json = paceline(words).json();
            std::string names;
            for (const Json& file : json["files"]) {
                names += file["name"].get<std::string>() + " ";
            }
            return names + json["bytes"].dump() + " " + json["left_out"].dump();
        };
        QCOMPARE(listing(),
                 R"(a.yaml conf/base.json net/layers.py train.py 7 ["results.json","secrets.yaml","table.py"])");
        paceline.shell("git init -q && git add x.csv && rm -r venv *.json *.yaml conf table.py");
        QCOMPARE(listing(), R"(train.py x.csv 3 ["net/layers.py"])");
        QCOMPARE(paceline({"list", "--json"}).json().size(), 0);
    }

    void runsOfAStudyGetAGpuEach_data() {
        QTest::addColumn<QString>("pool");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("gpus");
        QTest::newRow("the free ones, all at once") << "" << "script.gpus=1" << 3 << "0 2 3";
        QTest::newRow("the user's pool") << "3,2" << "script.gpus=1" << 2 << "2 3";
        QTest::newRow("more runs than GPUs") << "0,3" << "study.parallel=4" << 4 << "0 0 3 3";
        QTest::newRow("none given") << "" << "script.gpus=0" << 1 << "-1";
    }
    void runsOfAStudyGetAGpuEach() {
        QFETCH(QString, pool);
        QFETCH(QString, setting);
        QFETCH(int, count);
        QFETCH(QString, gpus);
        ScriptProgram paceline;
        paceline.variables.insert("PATH", QString::fromStdString(writeGpuDriver(paceline.folder, {30, 900, 0, 0})) +
                                              ":" + qEnvironmentVariable("PATH"));
        if (!pool.isEmpty()) {
            paceline.variables.insert("CUDA_VISIBLE_DEVICES", pool);
        }
        const QString seeds = "study.seeds=[" + QStringList{"1", "2", "3", "4"}.first(count).join(',') + "]";
        const Finished study =
            paceline(paceline.runOf("a.sh", gpuMeeting, {seeds, setting}, {"met", QString::number(count)}));
        QCOMPARE(gpusOf(study.json()), gpus.toStdString());
    }
};

QTEST_GUILESS_MAIN(QueuedScriptsTest)
#include "queued_scripts_test.moc"
