#pragma once

#include "tests/end_to_end/servers.h"

#include <sched.h>

#include <list>

namespace paceline::test {

/// Slurm listens on every interface, so the test gets a network with loopback alone. False without the right to.
inline bool isolateNetwork() {
    if (::geteuid() != 0 || ::unshare(CLONE_NEWNET | CLONE_NEWUTS) != 0) {
        return false;
    }
    const QTest::ThrowOnFailEnabler leavesTheTest;
    [] {
        QCOMPARE(::sethostname("localhost", 9), 0);
        QCOMPARE(QProcess::execute(systemProgram("ip"), {"link", "set", "lo", "up"}), 0);
        // Without a second address, the resolver takes it that there is no IPv4.
        QCOMPARE(QProcess::execute(systemProgram("ip"), {"address", "add", "127.0.0.2/8", "dev", "lo"}), 0);
    }();
    return true;
}

/// A Slurm of one node with eight processors, with its own munge key, configuration and state.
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
                                        "NodeName=localhost CPUs=8 RealMemory=500 Feature=fast State=UNKNOWN\n"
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

} // namespace paceline::test
