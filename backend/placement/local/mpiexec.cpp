#include "placement/local/mpiexec.h"

#include "base/platform/processes.h"
#include "base/spelling.h"
#include "base/stopwatch.h"
#include "placement/choice.h"
#include "placement/helper_program.h"

#include <QNetworkProxy>
#include <QUdpSocket>

namespace paceline {
namespace {

/// mpiexec kills every rank when one dies, without saying which was the first. So each runs under this script, which
/// says it, and stays until it is killed itself. Its first argument is the descriptor for the rank's output.
constexpr const char* rankWrapper = R"sh(trap : INT TERM HUP; output=$1; shift; "$@" >&$output 2>&$output; status=$?
if [ $status -ne 0 ]; then echo "paceline-lost-rank $PMI_RANK $(uname -n) $status" >&2; sleep 5; fi; exit $status)sh";

std::string mpichProgram(const char* name) {
    for (const Path& folder : {commandLineProgram().parent_path(), Path(PACELINE_MPICH_PROGRAMS)}) {
        if (std::filesystem::exists(folder / name)) {
            return folder / name;
        }
    }
    return name;
}

/// Where the other machines call back. This one's name may mean nothing to them, or its loopback.
std::string addressFor(const std::vector<std::string>& hosts) {
    static const QRegularExpression nameLine("^hostname (\\S+)", QRegularExpression::MultilineOption);
    for (const std::string& host : hosts) {
        const std::string config = runProgram({"ssh", "-G", host}, std::chrono::seconds(10)).out;
        const QString name = nameLine.match(QString::fromStdString(config)).captured(1);
        // Connecting a datagram socket only chooses the route, and sends nothing.
        QUdpSocket probe;
        probe.setProxy(QNetworkProxy::NoProxy);
        probe.connectToHost(name.isEmpty() ? QString::fromStdString(host).section('@', -1) : name, 22,
                            QIODevice::ReadWrite, QAbstractSocket::IPv4Protocol);
        if (probe.waitForConnected() && !probe.localAddress().isLoopback()) {
            return probe.localAddress().toString().toStdString();
        }
    }
    return hostName();
}

std::vector<std::string> hydraWords(const std::vector<std::string>& hosts, QProcessEnvironment& variables) {
    std::vector<std::string> words = {mpichProgram("mpiexec.hydra"), "-hosts", "localhost," + joined(hosts, ","),
                                      "-wdir", "/"};
    if (!variables.contains("HYDRA_IFACE")) {
        words.insert(words.end(), {"-localhost", addressFor(hosts)});
    }
    if (variables.keys().filter(QRegularExpression("^HYDRA_(LAUNCHER|BOOTSTRAP)(_EXEC|_EXTRA_ARGS)?$")).isEmpty()) {
        // Nobody could answer ssh or a login script. And ssh ends with the run, so no other session may rest on it.
        words.insert(words.end(), {"-launcher", "ssh"});
        variables.insert("HYDRA_LAUNCHER_EXTRA_ARGS", "-n -oBatchMode=yes -oControlMaster=no -oConnectTimeout=15");
    }
    return words;
}

std::vector<std::string> launcherWords(const RankPlan& plan, RankLauncher launcher, QProcessEnvironment& variables) {
    const std::string count = std::to_string(plan.count);
    if (launcher == RankLauncher::Srun) {
        // srun does not take the job's cores for a task by itself, and does take its --export=NONE.
        return {"srun", "--mpi=pmi2", "--export=ALL", "--ntasks=" + count,
                "--cpus-per-task=" + variables.value("SLURM_CPUS_PER_TASK", "1").toStdString()};
    }
    std::vector<std::string> hosts = plan.hosts;
    std::erase_if(hosts,
                  [](const auto& host) { return host == "localhost" || host == localHost || host == hostName(); });
    if (hosts.empty()) {
        // Hydra and UCX's TCP would listen on every interface. This way nothing listens at all.
        variables.insert("UCX_TLS", "self,sm");
        variables.insert("MPIR_CVAR_CH4_NETMOD", "ucx");
        return {mpichProgram("mpiexec.gforker"), "-n", count};
    }
    std::vector<std::string> words = hydraWords(hosts, variables);
    words.insert(words.end(), {"-n", count});
    return words;
}

/// `launcher` and all that follows it on the command line.
std::vector<std::string> withRanks(std::vector<std::string> launcher, const RunClaim& claim) {
    std::string output = "2";
    if (launcher.front().ends_with("gforker")) {
        // It exits on passing on a byte that is not ASCII, so the ranks write past it, to a copy of its own output.
        output = claim.lock.descriptor() == 9 ? "8" : "9";
        launcher.insert(launcher.begin(), {"/bin/sh", "-c", R"(exec "$@" )" + output + ">&2", "sh"});
    }
    launcher.insert(launcher.end(), {"/bin/sh", "-c", rankWrapper, "sh", output, commandLineProgram(), "rank",
                                     std::to_string(claim.id)});
    return launcher;
}

Text whyRanksEnded(const QRegularExpressionMatch& lost, const std::string& launcher, const QByteArray& output) {
    const std::string before = output.first(lost.hasMatch() ? lost.capturedStart() : output.size()).toStdString();
    if (!lost.hasMatch()) {
        // Hydra's trace of its own calls would push out what ssh has said.
        static const QRegularExpression trace(R"(^\[(mpiexec@|proxy:).*\n?)", QRegularExpression::MultilineOption);
        const std::string others = lastLines(QString::fromUtf8(output).remove(trace).toStdString());
        return Text::tr("%1 ended before the run did: %2")
            .arg(Path(launcher).filename().string())
            .arg(others.empty() ? lastLines(before) : others);
    }
    const Text text = Text::tr("Rank %1 on %2 was lost. Resume the run to go on from its last checkpoint.")
                          .arg(lost.captured(1).toStdString())
                          .arg(lastLines(lost.captured(2).toStdString()));
    return lost.captured(3).toInt() == killedStatus ? text : text.then(Text::plain(lastLines(before)));
}

} // namespace

int ranksOfOwnLauncher() {
    const int ranks = qEnvironmentVariableIntValue("PMI_SIZE");
    if (ranks == 0 && qEnvironmentVariableIntValue("OMPI_COMM_WORLD_SIZE") > 1) {
        throw InputError(Text::tr("This mpiexec is Open MPI's, but Paceline needs MPICH's. Use that, or --ranks."));
    }
    if (ranks == 0 && qEnvironmentVariableIntValue("SLURM_STEP_NUM_TASKS") > 1) {
        throw InputError(Text::tr("Add --mpi=pmi2 to srun for its tasks to be the ranks of one run, or --ranks 1 for "
                                  "each to be a run of its own."));
    }
    return std::max(ranks, 1);
}

bool superviseRanks(History& history, const RunClaim& claim, RankLauncher launcher,
                    const std::atomic<bool>& interrupted) {
    QProcessEnvironment variables = variablesFor(history);
    const std::vector<std::string> words = launcherWords(history.run(claim.id).ranks, launcher, variables);

    QProcess process;
    process.setProcessEnvironment(variables);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([descriptor = claim.lock.descriptor()] {
        leaveTerminal();              // Ctrl-C is for this process to pass on, as a request to stop.
        passOnDescriptor(descriptor); // Nobody may resume the run while any of the ranks lives.
        endWithParent();
    });
    adoptOrphans();
    startProgram(process, withRanks(words, claim));

    const QRegularExpression lostLine(R"(paceline-lost-rank (\d+) (\S+) (\d+)\n)");
    QRegularExpressionMatch lost;
    QByteArray output;
    Stopwatch sinceEnd;
    for (bool stopping = false;
         process.state() != QProcess::NotRunning && !lost.hasMatch() && sinceEnd.seconds() < 3;) {
        process.waitForFinished(100);
        output = (output + process.readAll()).right(1 << 16);
        lost = lostLine.match(QString::fromLatin1(output));
        if (interrupted && !std::exchange(stopping, true)) {
            history.request(claim.id, Request::Stop);
        }
        if (isLive(history.run(claim.id).status)) {
            sinceEnd.runFrom(0);
        }
    }
    if (launcher == RankLauncher::Srun) {
        process.terminate(); // Its tasks are Slurm's to end.
        process.waitForFinished(2000);
    }
    process.kill();
    process.waitForFinished();
    killChildren(); // The ranks and proxies that have outlived their launcher, as one that hangs does.
    if (isLive(history.run(claim.id).status)) {
        history.setStatus(claim.id, Status::Failed, whyRanksEnded(lost, words.front(), output));
    }
    return output.contains(refusalMark);
}

} // namespace paceline
