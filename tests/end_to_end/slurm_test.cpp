#include "tests/end_to_end/network_disk.h"
#include "tests/end_to_end/slurm_server.h"

using namespace paceline;
using namespace paceline::test;

namespace {

const QStringList endless = {"train.steps=1e9",    "model.kind=resnet8",     "optimizer.batch_size=4",
                             "data.validation=16", "schedule.kind=constant", "threads=1"};

const QStringList brief = {"train.steps=20", "model.kind=linear", "schedule.kind=constant", "threads=1"};

std::string jobOf(const Json& run) {
    return run["remote"]["slurm_job"];
}

} // namespace

class SlurmTest : public QObject {
    Q_OBJECT

    Finished submit(const QStringList& settings, const QStringList& more = {}) const {
        return paceline_(runArguments("defaults", settings) << "--host" << "cluster" << more);
    }
    void awaitPoints(const Json& run) const {
        const History history(paceline_.home.path());
        await(
            [&] {
                return history.database().integer("SELECT count(*) FROM events WHERE run = ? AND name = 'train_loss'",
                                                  run["id"].get<RunId>()) > 0;
            },
            "the job's points");
    }

    /// The command line on a login node, which has the `wrappers` of its site before Slurm's own programs.
    void onLoginNode(Program& paceline, const std::map<std::string, std::string>& wrappers = {}) const {
        for (const auto& [name, script] : wrappers) {
            writeScript(paceline.home, "site/" + name, "PATH=" + systemPath.toStdString() + "\n" + script);
        }
        paceline.variables.insert("PATH", QString::fromStdString(paceline.home / "site") + ":" + systemPath);
        paceline.variables.insert("SLURM_CONF", QString::fromStdString(slurm_->config()));
    }
    /// Those that have ended too.
    [[nodiscard]] qsizetype jobsOf(const Program& paceline) const {
        return QString::fromStdString(slurm_->command("squeue", {"--noheader", "--states=all", "--format=%Z"}))
            .count(QString::fromStdString(paceline.home.path()));
    }
    [[nodiscard]] std::string describe(const std::string& what, const Json& run) const {
        return slurm_->command("scontrol", {"show", QString::fromStdString(what), QString::fromStdString(jobOf(run))});
    }

    Program paceline_;
    Scratch disk_;
    std::optional<SlowDisk> computeNodesDisk_;
    std::optional<SlowDisk> loginNodesDisk_;
    std::optional<OneNodeSlurm> slurm_;
    std::optional<SshServer> server_;
    Json timed_;

private Q_SLOTS:
    void initTestCase() {
        for (const char* program : {"slurmctld", "slurmd", "munged", "sshd", "ip", "bindfs"}) {
            SKIP_UNLESS(!systemProgram(program).isEmpty(), "slurm-wlm, openssh-server, iproute2 and bindfs");
        }
        SKIP_UNLESS(isolateNetwork(), "root, for slurmd and its network namespace");
        disk_.write("server/mounted", "");
        std::filesystem::create_directory(disk_ / "view");
        computeNodesDisk_.emplace(disk_ / "server", disk_ / "view");
        slurm_.emplace();
        loginNodesDisk_.emplace(disk_ / "server", disk_ / "view");
        server_.emplace(true, "SLURM_CONF=" + slurm_->config());
        server_->serve(paceline_);
        QCOMPARE(paceline_({"hosts", "add", "cluster", "lab", "--partition", "main", "--time", "30"}).status, 0);
        QCOMPARE(
            paceline_({"hosts", "add", "slow", "lab", "--slurm", "--folder", QString::fromStdString(disk_ / "view")})
                .status,
            0);
        // It runs into its limit while the other tests go on.
        timed_ = submit(endless, {"--time", "1", "--detach"}).json();
    }

    void cleanupTestCase() {
        if (server_) {
            endRunsIn(paceline_.home.path());
            endRunsIn(server_->home());
            endRunsIn(disk_ / "view");
        }
    }

    void jobRunsToTheEnd() {
        const QStringList settings = {"method=federated",   "model.kind=linear",       "federated.clients=4",
                                      "federated.rounds=3", "federated.local_steps=4", "threads=1"};
        const Finished job = submit(settings, {"--ranks", "2", "--nodes", "1"});
        QVERIFY2(job.status == 0, job.err.c_str());
        const Json run = job.json();
        CHECK_CONTAINS(job.err, "Slurm job " + jobOf(run) + " runs on localhost");
        CHECK_CONTAINS(job.err, "Running on 2 MPI ranks");
        const std::string record = slurm_->command("scontrol", {"show", "job", QString::fromStdString(jobOf(run))});
        for (const char* fact : {"Partition=main", "TimeLimit=00:30:00", "NumTasks=2"}) {
            CHECK_CONTAINS(record, fact);
        }
        QCOMPARE(run["results"]["weights_sha256"].dump(),
                 paceline_(runArguments("defaults", settings)).json()["results"]["weights_sha256"].dump());
        const History here(paceline_.home.path());
        QVERIFY(storedEvents(here, run["id"]) == storedEvents(History(server_->home()), run["remote"]["id"]));
        QVERIFY(std::filesystem::exists(here.runFolder(run["id"]) / "final.safetensors"));
    }

    void runsUnderTheUsersOwnSrun() {
        Program paceline;
        paceline.variables.insert("SLURM_CONF", QString::fromStdString(slurm_->config()));
        const auto srun = [&paceline](const QString& interface) {
            const QStringList words = {"--mpi=" + interface, "--ntasks=2", Program::path()};
            return Program::wait(
                *paceline.start(words + runArguments("cosine", {"train.steps=10"}), systemProgram("srun")));
        };
        const Finished run = srun("pmi2");
        CHECK_CONTAINS(run.err, "Running on 2 MPI ranks");
        QCOMPARE(run.json()["status"], "finished");
        CHECK_CONTAINS(srun("none").err, "Add --mpi=pmi2");
    }

    void queuedJobIsCancelled() {
        const int id = submit(endless, {"--partition", "closed", "--detach"}).json()["id"];
        await([&] { return paceline_.show(id)["status"] == "queued"; }, "the queue");
        const QString job = QString::fromStdString(jobOf(paceline_.show(id)));
        QCOMPARE(paceline_({"stop", QString::number(id), "--json"}).json()["status"], "stopped");
        CHECK_CONTAINS(slurm_->command("scontrol", {"show", "job", job}), "JobState=CANCELLED");
    }

    void runningJobStopsAtACheckpointAndResumes() {
        const Json run = submit(endless, {"--detach"}).json();
        const QString id = QString::number(run["id"].get<int>());
        awaitPoints(run);
        QCOMPARE(paceline_({"pause", id, "--json"}).json()["status"], "paused");
        const Json stopped = paceline_({"stop", id, "--json"}).json();
        QCOMPARE(stopped["status"], "stopped");

        const auto resumed = paceline_.start({"resume", id, "--json"});
        const History history(paceline_.home.path());
        await([&] { return history.run(run["id"]).progress.secondsLeft.has_value(); }, "the second job");
        slurm_->command("scancel", {QString::fromStdString(jobOf(paceline_.show(run["id"])))});
        const Finished cancelled = Program::wait(*resumed);
        CHECK_CONTAINS(cancelled.err, "Resumed from the checkpoint");
        QCOMPARE(cancelled.json()["status"], "stopped");
        QVERIFY(jobOf(cancelled.json()) != jobOf(stopped));
        QCOMPARE(rowsWhere(paceline_.points(run["id"]), "metric", "train_loss").size(),
                 cancelled.json()["results"]["steps"].get<std::size_t>());
    }

    void refusedJobSaysWhy() {
        const Finished job = submit(endless, {"--partition", "missing"});
        QCOMPARE(job.status, 2);
        CHECK_CONTAINS(job.err, "Invalid partition name");
        CHECK_CONTAINS(submit(endless, {"--sbatch", "--gres=gpu:a100:2"}).err, "generic resource");
    }

    void gpusAreRefusedWhereTheyWouldIdle() {
        Program paceline;
        onLoginNode(paceline);
        for (const auto& [preset, setting, reason] :
             {std::tuple("sparse-sgd", "seed=1", "runs on the processor"), {"cosine", "device=cpu", "device is cpu"}}) {
            const Finished run = paceline(runArguments(preset, {setting}) << "--gpus" << "1");
            QCOMPARE(run.status, 2);
            CHECK_CONTAINS(run.err, reason);
        }
        QCOMPARE(jobsOf(paceline), 0);

        QCOMPARE(paceline_({"hosts", "add", "gpus", "lab", "--gpus", "1"}).status, 0);
        const QStringList words = runArguments("defaults", brief) << "--host" << "gpus";
        const Finished refused = paceline_(words);
        QCOMPARE(refused.status, 2);
        // This Slurm has no GPU to give to a build that could use one.
        const bool hasCuda =
            paceline(runArguments("cosine", brief + QStringList{"device=cuda:99"})).err.find("has no CUDA") ==
            std::string::npos;
        CHECK_CONTAINS(refused.err, hasCuda ? "generic resource" : "This build of Paceline has no CUDA");
        QCOMPARE(paceline_(words + QStringList{"--gpus", "0"}).status, 0);
    }

    void sbatchGetsItsArgumentsAndTheThreadsTheirCores() {
        QCOMPARE(
            paceline_({"hosts", "add", "picky", "lab", "--sbatch", "--constraint=fast", "--sbatch=--mem=10M"}).status,
            0);
        const Json run = paceline_(runArguments("defaults", endless + QStringList{"threads=3"})
                                   << "--host" << "picky" << "--ranks" << "2" << "--detach" << "--sbatch" << "--mem=20M"
                                   << "--sbatch" << "--comment=it's $(a) test" << "--sbatch" << "--export=NONE")
                             .json();
        awaitPoints(run);
        const Json running = paceline_.show(run["id"]);
        for (const char* fact : {"Features=fast", "MinMemoryNode=20M", "Comment=it's $(a) test"}) {
            CHECK_CONTAINS(describe("job", running), fact);
        }
        CHECK_CONTAINS(describe("step", running), "CPUs=6 Tasks=2");
        QCOMPARE(paceline_({"stop", QString::number(run["id"].get<int>()), "--json"}).json()["status"], "stopped");
    }

    void jobsOnASlowDiskAreFollowed() {
        const Finished job = paceline_(runArguments("defaults", brief) << "--host" << "slow");
        QVERIFY2(job.status == 0, job.err.c_str());
        const History here(paceline_.home.path());
        QCOMPARE(job.json()["status"], "finished");
        QCOMPARE(rowsWhere(paceline_.points(job.json()["id"]), "metric", "train_loss").size(), 20U);
        QVERIFY(std::filesystem::exists(here.runFolder(job.json()["id"]) / "final.safetensors"));

        // Requests go the other way, and the second job finds files that both machines have seen before.
        const Json run = paceline_(runArguments("defaults", endless) << "--host" << "slow" << "--detach").json();
        const QString id = QString::number(run["id"].get<int>());
        awaitPoints(run);
        QCOMPARE(paceline_({"rate", id, "0.0123"}).status, 0);
        await([&] { return here.run(run["id"]).experiment().has("schedule.manual"); }, "the rate");
        const Json stopped = paceline_({"stop", id, "--json"}).json();
        QCOMPARE(stopped["status"], "stopped");
        QCOMPARE(paceline_({"resume", id, "--detach"}).status, 0);
        await([&] { return here.run(run["id"]).progress.secondsLeft.has_value(); }, "the second job");
        const Json again = paceline_({"stop", id, "--json"}).json();
        QCOMPARE_GT(again["results"]["steps"].get<int>(), stopped["results"]["steps"].get<int>());
        QCOMPARE(rowsWhere(paceline_.points(run["id"]), "metric", "train_loss").size(),
                 again["results"]["steps"].get<std::size_t>());
    }

    void twoLoginNodesTakeTurns() {
        const TwoMachines nodes(disk_);
        SshServer server(true, "SLURM_CONF=" + slurm_->config());
        server.setLoginScript("exec unshare " + nodes.entry().join(' ').toStdString() + " \"$(cat " +
                              disk_.write("node", "one").string() + ")\" sh -c \"$SSH_ORIGINAL_COMMAND\"");
        Program paceline;
        server.serve(paceline);
        const auto endRuns = qScopeGuard([&] { endRunsIn(paceline.home.path()); });
        const auto switchTo = [&](const char* node) {
            disk_.write("node", node);
            server.cut();
            server.start();
        };
        const QString folder = QString::fromStdString(disk_ / "view/turns");
        QCOMPARE(paceline({"hosts", "add", "turns", "lab", "--slurm", "--folder", folder}).status, 0);
        const History here(paceline.home.path());
        const auto awaitMore = [&] {
            await([&, before = storedEvents(here, 1).size()] { return storedEvents(here, 1).size() > before + 15; },
                  "points");
        };
        QCOMPARE(paceline(runArguments("defaults", endless) << "--host" << "turns" << "--detach").status, 0);
        awaitMore();
        switchTo("two");
        awaitMore();
        const Json stopped = paceline({"stop", "1", "--json"}).json();
        QCOMPARE(stopped["status"], "stopped");
        switchTo("one");
        QCOMPARE(paceline({"resume", "1", "--detach"}).status, 0);
        awaitMore();
        const Json again = paceline({"stop", "1", "--json"}).json();
        QCOMPARE(again["status"], "stopped");
        QCOMPARE_GT(again["results"]["steps"].get<int>(), stopped["results"]["steps"].get<int>());
        QCOMPARE(rowsWhere(paceline.points(1), "metric", "train_loss").size(),
                 again["results"]["steps"].get<std::size_t>());
        QCOMPARE(QString::fromStdString(slurm_->command("squeue", {"--noheader", "--states=all", "--format=%Z"}))
                     .count(folder),
                 2);
    }

    void bannersAndVariablesHideNoJob() {
        Program paceline;
        std::map<std::string, std::string> wrappers;
        for (const std::string name : {"sbatch", "squeue", "scancel"}) {
            wrappers[name] = "echo 1; echo 'Maintenance on 12;March'; printf 'Hours left: 4000'\n" + name +
                             " \"$@\"; status=$?; echo 2; echo FAILED jobs are billed too; exit $status";
        }
        onLoginNode(paceline, wrappers);
        for (const QString setting :
             {"SQUEUE_PARTITION=other", "SQUEUE_NAMES=other", "SQUEUE_USERS=nobody", "SQUEUE_STATES=F",
              "SQUEUE_FORMAT2=JobID", "SCANCEL_PARTITION=other", "SCANCEL_STATE=RUNNING", "SBATCH_WAIT=1",
              "SBATCH_ARRAY_INX=1-3", "SBATCH_TIMELIMIT=7"}) {
            paceline.variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
        }
        const Finished job = paceline(runArguments("defaults", brief) << "--slurm");
        QVERIFY2(job.status == 0, job.err.c_str());
        CHECK_CONTAINS(job.err, "Slurm job " + jobOf(job.json()) + " runs on");
        CHECK_CONTAINS(describe("job", job.json()), "TimeLimit=00:07:00");
        QCOMPARE(QByteArray::fromStdString(readFile(paceline.home / "runs/1/job.id")).trimmed().toStdString(),
                 jobOf(job.json()));

        const Json queued = paceline(runArguments("defaults", brief) << "--partition" << "closed" << "--detach").json();
        QCOMPARE(queued["status"], "queued");
        QCOMPARE(paceline({"stop", "2", "--json"}).json()["status"], "stopped");
        CHECK_CONTAINS(describe("job", queued), "JobState=CANCELLED");
        QCOMPARE(jobsOf(paceline), 2);
    }

    void oneJobHoweverItsSubmissionEnds_data() {
        QTest::addColumn<QString>("sbatch");
        QTest::newRow("link killed after") << R"(sbatch "$@"; kill -9 $PPID)";
        QTest::newRow("link killed during") << R"(kill -9 $PPID; sleep 3; sbatch "$@" >/dev/null)";
        QTest::newRow("link killed before") << R"(rm "$0"; kill -9 $PPID)";
        QTest::newRow("reply lost") << R"(sbatch "$@" >/dev/null; echo 'Socket timed out' >&2; exit 1)";
    }
    void oneJobHoweverItsSubmissionEnds() {
        QFETCH(QString, sbatch);
        Program paceline;
        onLoginNode(paceline, {{"sbatch", sbatch.toStdString()}});
        const Finished job = paceline(runArguments("defaults", brief) << "--slurm");
        QVERIFY2(job.status == 0, job.err.c_str());
        CHECK_CONTAINS(job.err, "Slurm job " + jobOf(job.json()) + " runs on");
        QCOMPARE(jobsOf(paceline), 1);
    }

    void resumeFindsTheJobThatWasGivenUp_data() {
        QTest::addColumn<bool>("hasCompleted");
        QTest::newRow("waiting") << false;
        QTest::newRow("completed, its journal unread") << true;
    }
    void resumeFindsTheJobThatWasGivenUp() {
        QFETCH(bool, hasCompleted);
        Program paceline;
        onLoginNode(paceline, {{"squeue", R"(case "$*" in *--jobs*) ;; *) exec squeue "$@" ;; esac)"}});
        const Finished lost = paceline(runArguments("defaults", brief) << "--sbatch" << "--hold");
        CHECK_CONTAINS(lost.err, "no longer listed");
        std::filesystem::remove(paceline.home / "site/squeue");
        if (!hasCompleted) {
            QCOMPARE(paceline({"resume", "1", "--detach", "--json"}).json()["status"], "queued");
        }
        slurm_->command("scontrol", {"release", QString::fromStdString(jobOf(lost.json()))});
        if (hasCompleted) {
            await([&] { return describe("job", lost.json()).find("=COMPLETED") != std::string::npos; }, "the job");
            QCOMPARE(paceline({"resume", "1"}).status, 0);
        }
        await([&] { return paceline.show(1)["status"] == "finished"; }, "the run");
        QCOMPARE(rowsWhere(paceline.points(1), "metric", "train_loss").size(), 20U);
        QCOMPARE(jobsOf(paceline), 1);
    }

    void deletingForEverCancelsAQueuedJob() {
        Program loginNode;
        onLoginNode(loginNode);
        for (const auto& [paceline, host] : {std::pair(&loginNode, "local"), {&paceline_, "cluster"}}) {
            const int id = (*paceline)(runArguments("defaults", brief)
                                       << "--host" << host << "--partition" << "closed" << "--detach")
                               .json()["id"];
            Json run;
            await([&] { return (run = paceline->show(id))["status"] == "queued"; }, "the queue");
            endRunsIn(paceline->home.path());
            QCOMPARE((*paceline)({"delete", QString::number(id), "--forever"}).err, "");
            CHECK_CONTAINS(describe("job", run), "JobState=CANCELLED");
            QCOMPARE((*paceline)({"list"}).status, 0);
        }
    }

    void jobCheckpointsBeforeItsTimeLimit() {
        const History history(paceline_.home.path());
        await([&] { return history.run(timed_["id"]).status == Status::Stopped; }, "the time limit");
        QVERIFY(std::filesystem::exists(server_->home() / "runs/1/checkpoint"));
        QCOMPARE(history.database().integer(
                     "SELECT count(*) FROM events WHERE run = 1 AND CAST(data AS TEXT) LIKE '%time limit was near%'"),
                 1);
        await([this] { return slurm_->jobs().empty(); }, "every job to end");
        CHECK_CONTAINS(slurm_->command("scontrol", {"show", "job", "1"}), "JobState=COMPLETED");
    }
};

QTEST_GUILESS_MAIN(SlurmTest)
#include "slurm_test.moc"
