#include "tests/end_to_end/gpu_driver.h"
#include "tests/end_to_end/script_program.h"
#include "tests/end_to_end/slurm_server.h"

using namespace paceline;
using namespace paceline::test;

namespace {

/// It saves at step 2, goes on to 4 and waits. Started again, it goes on from what it has saved.
constexpr const char* resumable = R"sh(
if [ -e "$PACELINE_RUN_FOLDER/saved" ]; then
    for step in 3 4 5; do echo "step $step loss=2"; done
    exit
fi
touch "$PACELINE_RUN_FOLDER/saved"
for step in 1 2 3 4; do echo "step $step loss=1"; done
sleep 600
)sh";
constexpr const char* resumedCurve = "1:1 2:1 3:2 4:2 5:2";

constexpr const char* tracked = R"(
import base64, pathlib
import paceline
from net import layers
pathlib.Path("dot.png").write_bytes(base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="))
with paceline.init(config={"depth": 3}, tags=["base"], notes="First try") as run:
    run.log({"width": layers.WIDTH, "sample": paceline.Image("dot.png")})
    run.summary["sees_key"] = int(pathlib.Path(".env").exists())
    pathlib.Path(run.folder, ".last.lock").write_text("weights")
)";

/// A run that is not among the best waits after its first comparison, so only pruning ends it.
constexpr const char* laggard =
    "for step in 1 2 3 4 5 6 7 8 9; do echo step $step score=$(($1 * step)); [ $1 -ge 5 ] || sleep 600; done";

QStringList placed(QStringList words, const QStringList& where) {
    return QStringList{words.takeFirst()} + where + words;
}

void awaitStep(const ScriptProgram& paceline, int step) {
    await([&] { return paceline.curve(1, "loss").find(std::to_string(step) + ":") != std::string::npos; },
          "the points");
}

void addPlacements() {
    QTest::addColumn<QStringList>("where");
    QTest::newRow("host") << QStringList{"--host", "lab"};
    QTest::newRow("Slurm") << QStringList{"--slurm"};
    QTest::newRow("a host's Slurm") << QStringList{"--host", "lab", "--slurm"};
}

} // namespace

/// The method script on a real sshd and in a real Slurm.
class ScriptsAwayTest : public QObject {
    Q_OBJECT

    ScriptProgram& newProgram() {
        ScriptProgram& paceline = programs_.emplace_front();
        server_->serve(paceline);
        paceline.variables.insert("SLURM_CONF", QString::fromStdString(slurm_->config()));
        return paceline;
    }

    std::list<ScriptProgram> programs_;
    std::optional<OneNodeSlurm> slurm_;
    std::optional<SshServer> server_;
    ScriptProgram* timed_ = nullptr;

private Q_SLOTS:
    void initTestCase() {
        for (const char* program : {"slurmctld", "slurmd", "munged", "sshd", "ip", "python3", "git"}) {
            SKIP_UNLESS(!systemProgram(program).isEmpty(), "slurm-wlm, openssh-server, iproute2, python3 and git");
        }
        SKIP_UNLESS(isolateNetwork(), "root, for slurmd and its network namespace");
        slurm_.emplace();
        server_.emplace(true, "SLURM_CONF=" + slurm_->config());
        timed_ = &newProgram();
        (*timed_)(placed(timed_->runOf("a.sh", resumable), {"--host", "lab", "--time", "60", "--detach"}));
        awaitStep(*timed_, 4);
        // Slurm warns the job at its next look, while the other tests go on.
        slurm_->command("scontrol", {"update", "JobId=1", "TimeLimit=4"});
    }

    void cleanupTestCase() {
        for (const ScriptProgram& paceline : programs_) {
            endRunsIn(paceline.home.path());
        }
        if (server_) {
            endRunsIn(server_->home());
        }
    }

    void aFederatedAlgorithmTakesItsCodeAlong_data() { addPlacements(); }

    void aFederatedAlgorithmTakesItsCodeAlong() {
        QFETCH(const QStringList, where);
        const QString python = qEnvironmentVariable("PACELINE_TEST_PYTHON");
        if (python.isEmpty()) {
            QSKIP("PACELINE_TEST_PYTHON must name a Python with NumPy, as it does in .ci/run.");
        }
        const ScriptProgram& paceline = newProgram();
        paceline.folder.write("neighbour.py", "STEP = 3");
        const Path file = paceline.folder.write("mine.py", R"(
import neighbour
def initialize(server): return {"w": [0.0]}
def fit(weights, client): return {"w": weights["w"] + neighbour.STEP}, 1, {}
def evaluate(weights, server): return {"w": weights["w"][0]}
)");
        const Finished finished =
            paceline(runArguments("defaults", {"method=federated", "federated.algorithm=script", "federated.rounds=2",
                                               "federated.python=" + python,
                                               QString::fromStdString("federated.script=" + file.string())}) +
                     where);
        QVERIFY2(finished.status == 0, finished.err.c_str());
        QCOMPARE(finished.json()["results"]["test_w"], 6);
        CHECK_CONTAINS(paceline.records(1, "code").at(0)["source"], "import neighbour");
    }

    void aTrackedScriptComesHomeWhole() {
        const ScriptProgram& paceline = newProgram();
        paceline.folder.write("net/layers.py", "WIDTH = 1");
        paceline.commitAll();
        paceline.folder.write("net/layers.py", "WIDTH = 2");
        paceline.folder.write(".env", "KEY=hunter2");
        const Finished finished = paceline(placed(paceline.runOf("train.py", tracked), {"--host", "lab"}));
        CHECK_CONTAINS(finished.err, "The host gets 2 files");
        const Json run = finished.json();
        QVERIFY2(finished.status == 0, finished.err.c_str());
        QCOMPARE(run["results"]["width"], 2);
        QCOMPARE(run["results"]["sees_key"], 0);
        QCOMPARE(run["experiment"]["params"].dump() + run["tags"].dump(), R"({"depth":3}["base"])");
        QCOMPARE(run["notes"], "First try");
        CHECK_CONTAINS(paceline.records(1, "code").at(0)["diff"], "+WIDTH = 2");
        const Path folder = paceline.home / "runs/1";
        QVERIFY(readFile(folder / paceline.records(1, "media").at(0)["images"][0]["file"].get<std::string>())
                    .starts_with("\x89PNG"));
        QVERIFY(!paceline.has("dot.png") && filesWith(server_->home(), "hunter2").empty());

        const std::string fetched = paceline({"fetch", "1"}).out;
        QCOMPARE(readFile(folder / "files/.last.lock"), "weights");
        CHECK_CONTAINS(fetched, "/dot.png");
        QVERIFY(fetched.find("layers") == std::string::npos);

        paceline.folder.write("net/layers.py", "WIDTH = 3");
        QCOMPARE(paceline({"repeat", "1", "--json"}).json()["results"]["width"], 2);
        QCOMPARE(paceline({"delete", "1", "2", "--forever"}).status, 0);
        QVERIFY(filesWith(server_->home() / "runs", "WIDTH").empty() &&
                filesWith(server_->home() / "uploads", "WIDTH").empty());
    }

    void theSetUpLineComesFirst_data() {
        QTest::addColumn<QStringList>("where");
        QTest::newRow("host") << QStringList{"--host", "lab"};
        QTest::newRow("its Slurm") << QStringList{"--host", "lab", "--slurm"};
    }
    void theSetUpLineComesFirst() {
        QFETCH(QStringList, where);
        const ScriptProgram& paceline = newProgram();
        writeScript(server_->folder, "home/env/bin/trainer", "echo level=$LEVEL");
        server_->folder.write("home/env/activate", "export PATH=~/env/bin:$PATH LEVEL=$((5 + $#))");
        paceline({"hosts", "add", "lab", "--setup", "source ~/no-env/activate"});
        const Json failed = paceline(placed(paceline.runOf("a.sh", "trainer; exit 3"), where)).json();
        CHECK_CONTAINS(failed["error"], "set-up line ended with the status 1");
        CHECK_CONTAINS(failed["error"], "no-env/activate");

        paceline({"hosts", "add", "lab", "--setup", "source ~/env/activate"});
        paceline.folder.write("a.sh", "trainer");
        const Json run = paceline({"resume", "1", "--json"}).json();
        QCOMPARE(run["status"], "finished");
        QCOMPARE(run["results"]["level"], 5);
    }

    void runsInAFolderOfTheHosts() {
        const ScriptProgram& paceline = newProgram();
        server_->folder.write("home/project/a.sh", "echo there=1");
        const auto runIn = [&](const QString& folder) {
            return paceline({"run", "--json", "--host", "lab", "--set", "script.folder=" + folder, "--", "sh", "a.sh"});
        };
        QCOMPARE(runIn("host:~/project").json()["results"]["there"], 1);
        CHECK_CONTAINS(runIn("host:~/nothing").err, "script.folder");
        QCOMPARE(runIn("/no/such").status, 2);
    }

    void stopsAndResumesWithNoPointTwice_data() { addPlacements(); }
    void stopsAndResumesWithNoPointTwice() {
        QFETCH(QStringList, where);
        const ScriptProgram& paceline = newProgram();
        paceline(placed(paceline.runOf("a.sh", resumable), where << "--detach"));
        awaitStep(paceline, 4);
        QCOMPARE(paceline({"stop", "1", "--json"}).json()["status"], "stopped");
        paceline.folder.write("a.sh", "exit 1");
        QCOMPARE(paceline({"resume", "1", "--json"}).json()["status"], "finished");
        QCOMPARE(paceline.curve(1, "loss"), resumedCurve);
    }

    void prunesAStudy_data() { addPlacements(); }
    void prunesAStudy() {
        QFETCH(QStringList, where);
        const ScriptProgram& paceline = newProgram();
        const QStringList words = paceline.runOf(
            "a.sh", laggard,
            {"study.grid.params.gain=[5, 2, 4]", "study.prune=true", "study.metric=score", "study.goal=max"},
            {"{gain}"});
        const Json runs = paceline(placed(words, where)).json();
        QCOMPARE(runs.size(), 3);
        for (const Json& run : runs) {
            const bool lags = run["experiment"]["params"]["gain"] < 5;
            QCOMPARE(run["status"], lags ? "stopped" : "finished");
            QCOMPARE(run["tags"].dump(), lags ? R"(["pruned"])" : "[]");
        }
    }

    void aStudyFillsTheHostsGpus() {
        const ScriptProgram& paceline = newProgram();
        paceline({"hosts", "add", "lab", "--setup",
                  QString::fromStdString("PATH=" + writeGpuDriver(server_->folder, {900, 0, 0}) + ":$PATH")});
        const QStringList words = paceline.runOf("a.sh", gpuMeeting, {"study.seeds=[1, 2]"},
                                                 {QString::fromStdString(server_->folder / "met"), "2"});
        QCOMPARE(gpusOf(paceline(placed(words, {"--host", "lab"})).json()), "1 2");
    }

    void aScriptThatStartsOverIsNotSubmittedForEver() {
        const ScriptProgram& paceline = newProgram();
        paceline(placed(paceline.runOf("a.sh", "echo step 4 loss=$SLURM_JOB_ID; sleep 600"), {"--slurm", "--detach"}));
        const History history(paceline.home.path());
        std::string curve;
        for (int job = 0; job < 2; ++job) {
            await([&] { return paceline.curve(1, "loss") != curve; }, "a job's point");
            curve = paceline.curve(1, "loss");
            slurm_->command("scancel", {"--batch", "--signal=USR2", QString::fromStdString(curve.substr(2))});
        }
        await([&] { return history.run(1).status == Status::Stopped; }, "the run to stop");
        CHECK_CONTAINS(paceline.log(1), "Resume the run to submit another");
    }

    void theTimeLimitStartsItAgain() {
        const History history(timed_->home.path());
        await([&] { return hasEnded(history.run(1).status); }, "the second job");
        QCOMPARE(timed_->show(1)["status"], "finished");
        QCOMPARE(timed_->curve(1, "loss"), resumedCurve);
        CHECK_CONTAINS(timed_->log(1), "another job goes on");
    }
};

QTEST_GUILESS_MAIN(ScriptsAwayTest)
#include "scripts_away_test.moc"
