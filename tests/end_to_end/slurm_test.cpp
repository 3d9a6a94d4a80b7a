#include "tests/end_to_end/servers.h"

#include <sched.h>

#include <list>

using namespace paceline;
using namespace paceline::test;

namespace {

const QStringList endless = {"train.steps=1e9",    "model.kind=resnet8",     "optimizer.batch_size=4",
                             "data.validation=16", "schedule.kind=constant", "threads=1"};

/// A Slurm of one node with four processors, with its own munge key, configuration and state.
class OneNodeSlurm {
public:
    OneNodeSlurm() {
        const std::string at = folder_.path().string() + "/";
        std::filesystem::permissions(folder_.write("key", std::string(64, 'k')), std::filesystem::perms::owner_read);
        folder_.write("slurm.conf", "ClusterName=test\nSlurmctldHost=localhost\nSlurmUser=root\nAuthInfo=socket=" + at +
                                        "munge\nStateSaveLocation=" + at + "state\nSlurmdSpoolDir=" + at +
                                        "spool\nSlurmctldPidFile=" + at + "ctld.pid\nSlurmdPidFile=" + at +
                                        "d.pid\n"
                                        "ProctrackType=proctrack/linuxproc\nTaskPlugin=task/none\nMailProg=/bin/true\n"
                                        "SelectType=select/cons_tres\nSelectTypeParameters=CR_CPU\nReturnToService=2\n"
                                        "SchedulerParameters=batch_sched_delay=0\nSlurmdParameters=config_overrides\n"
                                        "NodeName=localhost CPUs=4 State=UNKNOWN\n"
                                        "PartitionName=main Nodes=localhost Default=YES State=UP\n"
                                        "PartitionName=closed Nodes=localhost State=DOWN\n");
        const QString prefix = QString::fromStdString(at);
        launch("munged", {"--foreground", "--force", "--key-file=" + prefix + "key", "--socket=" + prefix + "munge",
                          "--pid-file=" + prefix + "munge.pid", "--seed-file=" + prefix + "seed"});
        await([&] { return std::filesystem::exists(folder_ / "munge"); }, "munged");
        launch("slurmctld", {"-D", "-c", "-i"});
        launch("slurmd", {"-D", "-c", "-N", "localhost"});
        await([this] { return command("sinfo", {"--noheader", "--format=%T", "--partition=main"}) == "idle\n"; },
              "Slurm's node");
    }
    ~OneNodeSlurm() {
        command("scancel", {"--user=root", "--signal=KILL", "--full"});
        for (QProcess& daemon : daemons_) {
            daemon.terminate();
            daemon.waitForFinished(10'000);
        }
    }

    [[nodiscard]] std::string config() const { return folder_ / "slurm.conf"; }
    std::string command(const QString& name, const QStringList& arguments) const {
        QProcess process;
        process.setEnvironment({QString::fromStdString("SLURM_CONF=" + config())});
        process.start(systemProgram(name), arguments);
        return Program::wait(process).out;
    }
    [[nodiscard]] std::string jobs() const { return command("squeue", {"--noheader"}); }

private:
    void launch(const QString& name, const QStringList& arguments) {
        QProcess& daemon = daemons_.emplace_front();
        daemon.setEnvironment({QString::fromStdString("SLURM_CONF=" + config()), "PATH=" + systemPath});
        daemon.setProcessChannelMode(QProcess::MergedChannels);
        daemon.setStandardOutputFile(QString::fromStdString(folder_ / name.toStdString()) + ".log");
        tieToTest(daemon);
        daemon.start(systemProgram(name), arguments);
        daemon.waitForStarted();
    }

    Scratch folder_;
    std::list<QProcess> daemons_;
};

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

    Program paceline_;
    std::optional<OneNodeSlurm> slurm_;
    std::optional<SshServer> server_;
    Json timed_;

private Q_SLOTS:
    void initTestCase() {
        for (const char* program : {"slurmctld", "slurmd", "munged", "sshd", "ip"}) {
            SKIP_UNLESS(!systemProgram(program).isEmpty(), "slurm-wlm, openssh-server and iproute2");
        }
        // Slurm listens on every interface, so it gets a network with loopback alone.
        const bool isIsolated = ::geteuid() == 0 && ::unshare(CLONE_NEWNET | CLONE_NEWUTS) == 0;
        SKIP_UNLESS(isIsolated, "root, for slurmd and its network namespace");
        QCOMPARE(::sethostname("localhost", 9), 0);
        QCOMPARE(QProcess::execute(systemProgram("ip"), {"link", "set", "lo", "up"}), 0);
        // Without a second address, the resolver takes it that there is no IPv4.
        QCOMPARE(QProcess::execute(systemProgram("ip"), {"address", "add", "127.0.0.2/8", "dev", "lo"}), 0);
        slurm_.emplace();
        server_.emplace(true, "SLURM_CONF=" + slurm_->config());
        server_->serve(paceline_);
        QCOMPARE(paceline_({"hosts", "add", "cluster", "lab", "--partition", "main", "--time", "30"}).status, 0);
        // It runs into its limit while the other tests go on.
        timed_ = submit(endless, {"--time", "1", "--detach"}).json();
    }

    void cleanupTestCase() {
        if (server_) {
            endRunsIn(paceline_.home.path());
            endRunsIn(server_->home());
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
        CHECK_CONTAINS(submit(endless, {"--gpus", "2"}).err, "generic resource");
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
