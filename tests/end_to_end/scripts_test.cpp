#include "tests/end_to_end/script_program.h"
#include "tests/support/checks.h"

#include <fstream>

using namespace paceline;
using namespace paceline::test;

namespace {

/// Whether the process whose number is in the file is still at work.
bool isAlive(const Path& file) {
    const std::string id = QString::fromStdString(readFile(file)).trimmed().toStdString();
    std::string state;
    std::getline(std::ifstream("/proc/" + id + "/stat"), state);
    return !state.empty() && state.find(") Z ") == std::string::npos;
}

/// One child stays in the script's group, and one leaves its session, as torchrun's workers do.
constexpr const char* family = R"(
sleep 600 & echo $! > child
setsid sleep 600 & echo $! > stray
echo $$ > leader
echo "step 1 loss=1"
touch ready
while :; do sleep 0.1; done
)";

} // namespace

/// The method script, with programs that know nothing of Paceline.
class ScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printedNumbersBecomePoints() {
        const ScriptProgram paceline;
        const Finished run = paceline(paceline.runOf("train.py", R"(
import sys
print("using cuda:0")
for step in range(3):
    print(f"step {step * 10} loss={int(sys.argv[1]) / 2 ** step} acc: 0.{step + 1}")
print("done", file=sys.stderr)
)",
                                                     {"params.width=8"}, {"{width}"}));
        QCOMPARE(run.status, 0);
        const Json json = run.json();
        QCOMPARE(json["name"], "train");
        QCOMPARE(json["experiment"]["params"].dump(), R"({"width":8})");
        QCOMPARE(json["results"]["loss"], 2);
        QVERIFY(!json["results"].contains("cuda"));
        QCOMPARE(paceline.curve(1, "loss"), "0:8 10:4 20:2");
        QCOMPARE(paceline.curve(1, "acc"), "0:0.1 10:0.2 20:0.3");
        CHECK_CONTAINS(paceline.log(1), "using cuda:0\nstep 0 loss=8.0 acc: 0.1\n");
        CHECK_CONTAINS(paceline.log(1), "done\n");
        QCOMPARE(paceline({"repeat", "1", "--json"}).json()["results"]["loss"], 2);
        QVERIFY(paceline.log(2).find("has changed") == std::string::npos);
        paceline.folder.write("train.py", "print('loss=7')");
        CHECK_CONTAINS(paceline({"repeat", "1"}).err, "The code has changed since run 1.");
        CHECK_CONTAINS(paceline({"code", "1"}).json()["source"], "using cuda:0");
    }

    void stepsThatStartAgainGoOnRising() {
        const ScriptProgram paceline;
        paceline(paceline.runOf("a.sh", R"(for e in 1 2; do for s in 5 10; do
echo "Epoch [$e/2], Step [$s/10], Loss: $e"; done; done; printf 'bar=1\rbar=1\rbar=2\n')"));
        QCOMPARE(paceline.curve(1, "Loss"), "5:1 10:1 15:2 20:2");
        QCOMPARE(paceline.curve(1, "bar"), "20:1 20:2");
        QVERIFY(paceline.log(1).ends_with("Loss: 2\nbar=2\n"));
    }

    void aResumeKeepsEarlierEpochs_data() {
        QTest::addColumn<QString>("epochs");
        QTest::addColumn<QString>("expected");
        QTest::newRow("from the start") << "1 2 3" << "5:2 10:2 15:2 20:2 25:2 30:2";
        QTest::newRow("one epoch back") << "2 3" << "5:1 10:1 15:2 20:2 25:2 30:2";
        QTest::newRow("the next epoch") << "3" << "5:1 10:1 15:1 20:1 25:2 30:2";
    }
    void aResumeKeepsEarlierEpochs() {
        QFETCH(QString, epochs);
        QFETCH(QString, expected);
        const ScriptProgram paceline;
        paceline(paceline.runOf("a.sh", R"(
if [ -e began ]; then epochs=$1 value=2; else epochs="1 2" value=1; fi
for epoch in $epochs; do echo "Epoch $epoch"; for step in 5 10; do echo "step $step loss=$value"; done; done
touch began; [ $value = 2 ]
)",
                                {}, {epochs}));
        QCOMPARE(paceline({"resume", "1"}).status, 0);
        QCOMPARE(paceline.curve(1, "loss"), expected.toStdString());
    }

    void aStudysSeedsReachTheScript() {
        const ScriptProgram paceline;
        const Json runs = paceline(paceline.runOf("a.sh", "echo drawn=$1", {"study.seeds=[0, 4]"}, {"{seed}"})).json();
        QCOMPARE(runs[0]["results"]["drawn"].dump() + runs[1]["results"]["drawn"].dump(), "0.04.0");
    }

    void aParameterStaysOneWord() {
        const ScriptProgram paceline;
        const QString value = "a b; touch hacked $(touch hacked) {other}";
        QCOMPARE(paceline(paceline.runOf("a.sh", R"(printf '%s|' "$@" > words)", {"params.x=" + value, "params.r=1.0"},
                                         {"--x={x}", "{r}", "{{x}}", R"({"a": 1})"}))
                     .status,
                 0);
        QCOMPARE(readFile(paceline.folder / "words"), "--x=" + value.toStdString() + R"(|1.0|{x}|{"a": 1}|)");
        QVERIFY(!paceline.has("hacked"));
    }

    void refusesBeforeItMakesARun() {
        const ScriptProgram paceline;
        const auto refusal = [&](const QStringList& arguments) {
            const Finished finished = paceline(arguments);
            return finished.status == 2 ? finished.err : "accepted";
        };
        CHECK_CONTAINS(refusal({"run", "--", "no-such-program"}), "no program “no-such-program”");
        CHECK_CONTAINS(refusal({"run", "--", "train.py"}), "Put python before it");
        CHECK_CONTAINS(refusal({"run", "--", "echo", "{lr}"}), "params.lr is not set");
        CHECK_CONTAINS(refusal({"run", "--set", "script.metrics='(a'", "--", "true"}), "not a regular expression");
        CHECK_CONTAINS(refusal({"run", "--set", "script.folder=/no/such", "--", "true"}), "script.folder");
        CHECK_CONTAINS(refusal({"run", "quickstart", "--", "true"}), "takes no command");
        CHECK_CONTAINS(refusal({"run", "--set", "seed=3", "--", "true"}), "Set params.seed");
        CHECK_CONTAINS(refusal({"run", "--set", "study.prune=true", "--set", "study.metric=f1", "--", "true"}),
                       "Set study.goal");
        CHECK_CONTAINS(refusal({"run"}), "Name an experiment");
        QCOMPARE(paceline({"list", "--json"}).json().size(), 0);
    }

    void aFailureKeepsItsPointsAndSaysWhy() {
        const ScriptProgram paceline;
        const Finished run = paceline(paceline.runOf("a.py", "print('loss=3')\nraise ValueError('no such layer')"));
        QCOMPARE(run.status, 1);
        CHECK_CONTAINS(run.json()["error"], "status 1. ValueError: no such layer");
        QCOMPARE(run.json()["results"]["loss"], 3);
        CHECK_CONTAINS(paceline.log(1), "Traceback (most recent call last):");
    }

    void aResumeHasNoPointTwice() {
        const ScriptProgram paceline;
        // Its checkpoint is at step 2, and it dies at step 4.
        const QStringList run = paceline.runOf("a.sh", R"(
if [ -e "$PACELINE_RUN_FOLDER/saved" ]; then steps="3 4 5" value=2; else steps="1 2 3 4" value=1; fi
for step in $steps; do echo "step $step loss=$value"; done
echo "epoch $value other=$value"
touch "$PACELINE_RUN_FOLDER/saved"
[ $value = 2 ]
)");
        QCOMPARE(paceline(run).status, 1);
        QCOMPARE(paceline({"resume", "1"}).status, 0);
        QCOMPARE(paceline.curve(1, "loss"), "1:1 2:1 3:2 4:2 5:2");
        QCOMPARE(paceline.curve(1, "other"), "1:1 2:2");
    }

    void stopGivesTimeToSaveAndEndsAll_data() {
        QTest::addColumn<bool>("isStubborn");
        QTest::newRow("saves") << false;
        QTest::newRow("ignores the signal") << true;
    }
    void stopGivesTimeToSaveAndEndsAll() {
        QFETCH(bool, isStubborn);
        const ScriptProgram paceline;
        const std::string trap = isStubborn ? "trap '' TERM" : "trap 'sleep 0.5; echo step 2 loss=5; exit' TERM";
        const auto process = paceline.start(
            paceline.runOf("a.sh", trap + family, {isStubborn ? "script.stop_seconds=1" : "script.stop_seconds=60"}));
        QTRY_VERIFY_WITH_TIMEOUT(paceline.has("ready"), 60'000);
        QCOMPARE(paceline({"stop", "1", "--json"}).json()["status"], "stopped");
        QCOMPARE(Program::wait(*process).status, 0);
        for (const char* file : {"leader", "child", "stray"}) {
            QTRY_VERIFY(!isAlive(paceline.folder / file));
        }
        QCOMPARE(paceline.curve(1, "loss"), isStubborn ? "1:1" : "1:1 2:5");
    }

    void nothingOutlivesAKilledPaceline() {
        const ScriptProgram paceline;
        const auto process =
            paceline.start(paceline.runOf("a.sh", std::string("trap '' TERM") + family, {"script.stop_seconds=1"}));
        QTRY_VERIFY_WITH_TIMEOUT(paceline.has("ready") && paceline.curve(1, "loss") == "1:1", 60'000);
        process->kill();
        process->waitForFinished();
        for (const char* file : {"leader", "child", "stray"}) {
            QTRY_VERIFY_WITH_TIMEOUT(!isAlive(paceline.folder / file), 60'000);
        }
        QCOMPARE(paceline.show(1)["status"], "failed");
    }

    void pauseHoldsTheScript() {
        const ScriptProgram paceline;
        const auto process = paceline.start(paceline.runOf("a.sh", family));
        QTRY_VERIFY_WITH_TIMEOUT(paceline.has("ready"), 60'000);
        const auto isHeld = [&] {
            std::string state;
            const std::string id = QString::fromStdString(readFile(paceline.folder / "stray")).trimmed().toStdString();
            std::getline(std::ifstream("/proc/" + id + "/stat"), state);
            return state.find(") T ") != std::string::npos;
        };
        QCOMPARE(paceline({"pause", "1", "--json"}).json()["status"], "paused");
        QTRY_VERIFY(isHeld());
        paceline({"resume", "1", "--detach"});
        QTRY_VERIFY(!isHeld());
        paceline({"stop", "1"});
        QCOMPARE(Program::wait(*process).json()["status"], "stopped");
    }

    void keepsItsCodeButNoSecrets() {
        ScriptProgram paceline;
        paceline.variables.insert("TOKEN", "secret-of-the-environment");
        paceline.folder.write("model.py", "width = 1\n");
        const QString folder = QString::fromStdString(paceline.folder.path());
        const auto git = [&](const QStringList& words) {
            return Program::wait(
                *paceline.start(QStringList{"-C", folder, "-c", "user.name=a", "-c", "user.email=a@b"} + words, "git"));
        };
        git({"init"});
        git({"add", "."});
        git({"commit", "-m", "first"});
        paceline.folder.write("model.py", "width = 2\n");
        paceline.folder.write(".env", "secret-of-a-file");
        QCOMPARE(paceline(paceline.runOf("new.py", "print('hello')")).status, 0);
        const Json code = paceline.records(1, "code").at(0);
        QCOMPARE(code["commit"].get<std::string>() + "\n", git({"rev-parse", "HEAD"}).out);
        CHECK_CONTAINS(code["diff"], "-width = 1\n+width = 2");
        QCOMPARE(code["source"], "print('hello')");
        QVERIFY(code["packages"].is_object());
        for (const auto& entry : std::filesystem::recursive_directory_iterator(paceline.home.path())) {
            QVERIFY(!entry.is_regular_file() || readFile(entry.path()).find("secret-of") == std::string::npos);
        }
    }

    void measuresTheScriptAndItsGpu() {
        ScriptProgram paceline;
        // It answers as the driver's program does, with this script on the second GPU.
        const Path driver =
            paceline.folder.write("bin/nvidia-smi", "#!/bin/sh\ncase $1 in --query-gpu=*) printf 'GPU-a, 99\\nGPU-b, "
                                                    "40\\n';;\n*) printf '1, GPU-a, 7\\n%s, GPU-b, 512\\n' \"$(cat '" +
                                                        (paceline.folder / "id").string() + "')\";; esac\n");
        std::filesystem::permissions(driver, std::filesystem::perms::owner_all);
        paceline.variables.insert("PATH",
                                  QString::fromStdString(driver.parent_path()) + ":" + qEnvironmentVariable("PATH"));
        const auto process = paceline.start(paceline.runOf("a.py", R"(
import os, pathlib, time
block = bytearray(b"x") * 200_000_000
pathlib.Path("id").write_text(str(os.getpid()))
time.sleep(600)
)"));
        const auto isMeasured = [&] {
            const std::vector<Json> usage = paceline.records(1, "usage");
            return !usage.empty() && usage.back().contains("gpu");
        };
        QTRY_VERIFY_WITH_TIMEOUT(paceline.has("id") && isMeasured(), 60'000);
        const Json usage = paceline.records(1, "usage").back();
        paceline({"stop", "1"});
        process->waitForFinished();
        QCOMPARE(usage["gpu"], 0.4);
        QCOMPARE(usage["gpu_memory_bytes"], 512 << 20);
        CHECK_NEAR(usage["memory_bytes"].get<double>(), 215e6, 15e6);
    }

    void aStudyVariesParameters() {
        const ScriptProgram paceline;
        paceline.folder.write("a.sh", "echo \"score=$(($1 * 2))\"");
        const Path file = paceline.folder.write("study.toml", R"(
method = "script"
[script]
command = ["sh", "a.sh", "{width}"]
[params]
note = "128"
[study]
grid.params.width = [3, 5]
)");
        const Json runs = paceline({"run", QString::fromStdString(file), "--json"}).json();
        QCOMPARE(runs.size(), 2);
        QCOMPARE(runs[1]["experiment"]["params"].dump(), R"({"note":"128","width":5})");
        QCOMPARE(runs[0]["results"]["score"], 6);
        QCOMPARE(paceline({"list", "--filter", "params.width > 4", "--json"}).json()[0]["results"]["score"], 10);
    }

    void pruningStopsWhatLagsBehind() {
        const ScriptProgram paceline;
        // A run that is not among the best waits after its first comparison, so only pruning ends it.
        const char* script = R"sh(
for step in 1 2 3 4 5 6 7 8 9; do echo step $step score=$(($1 * step)); [ $1 -ge 5 ] || sleep 600; done)sh";
        const QStringList study = {"study.grid.params.gain=[5, 2, 7, 4]", "study.prune=true", "study.metric=score",
                                   "study.goal=max"};
        const Json runs = paceline(paceline.runOf("a.sh", script, study, {"{gain}"})).json();
        QCOMPARE(runs.size(), 4);
        for (const Json& run : runs) {
            const bool lags = run["experiment"]["params"]["gain"] < 5;
            QCOMPARE(run["status"], lags ? "stopped" : "finished");
            QCOMPARE(run["tags"].dump(), lags ? R"(["pruned"])" : "[]");
        }
        QCOMPARE(paceline({"resume", "1", "--study", "--json"}).json()[1]["status"], "stopped");
    }

    void theTunerTakesChoicesAndAGoal() {
        const ScriptProgram paceline;
        const Finished study = paceline(paceline.runOf(
            "a.py", "import sys\nprint('gain:', (sys.argv[1] == 'b') - (float(sys.argv[2]) - 0.3) ** 2)",
            {"study.tune=12", "study.metric=gain", "study.goal=max",
             R"(tuning.space=[{key="params.kind", values=["a", "b"]}, {key="params.x", low=0, high=1}])"},
            {"{kind}", "{x}"}));
        const Json runs = study.json();
        QCOMPARE(runs.size(), 12);
        const Json& best = *std::max_element(runs.begin(), runs.end(), [](const Json& a, const Json& b) {
            return a["results"]["gain"] < b["results"]["gain"];
        });
        QCOMPARE(best["experiment"]["params"]["kind"], "b");
        CHECK_NEAR(best["experiment"]["params"]["x"].get<double>(), 0.3, 0.15);
        CHECK_CONTAINS(study.err, "The best is run " + best["id"].dump() + ", with gain = ");
        CHECK_CONTAINS(paceline({"run", "--set", "study.tune=2", "--", "true"}).err, "tuning.space must list");
    }

    void anyNameIsFoundAndExported() {
        const ScriptProgram paceline;
        paceline(paceline.runOf("a.sh", "echo 'f1-score=0.75 seconds=3 seed=4'"));
        QCOMPARE(paceline({"list", "--filter", "f1-score > 0.5 'seconds' = 3", "--json"}).json().size(), 1);
        QCOMPARE(parseCsv(paceline({"export", "--csv", "-", "--layout", "wide"}).out).at(0).at("metric.seconds"), "3");
        const CsvRow row = parseCsv(paceline({"export", "--csv", "-", "--layout", "runs"}).out).at(0);
        QCOMPARE(row.at("results.seed") + row.at("seed"), "40");
    }

    void importingABundleRunsNothing() {
        const ScriptProgram paceline;
        const auto process = paceline.start(
            paceline.runOf("a.sh", "echo once >> starts; touch ready; sleep 600", {"study.seeds=[1, 2]"}));
        QTRY_VERIFY_WITH_TIMEOUT(paceline.has("ready"), 60'000);
        const QString bundle = QString::fromStdString(paceline.folder / "runs.paceline");
        QCOMPARE(paceline({"export", "--bundle", bundle}).status, 0);
        paceline({"stop", "1", "--study"});
        process->waitForFinished();

        const ScriptProgram other;
        QCOMPARE(other({"import", bundle}).status, 0);
        other({"queue"});
        for (const Json& run : other({"list", "--json"}).json()) {
            QCOMPARE(run["status"], "stopped");
        }
        QCOMPARE(readFile(paceline.folder / "starts"), "once\n");
    }
};

QTEST_GUILESS_MAIN(ScriptsTest)
#include "scripts_test.moc"
