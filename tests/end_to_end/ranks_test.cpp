#include "tests/end_to_end/servers.h"

#include <QRegularExpression>

using namespace paceline;
using namespace paceline::test;

namespace {

const QStringList smallRows = {"model.kind=mlp", "model.hidden=[16]", "threads=1", "data.validation=500"};
const QStringList fewRounds = smallRows + QStringList{"method=federated", "federated.clients=5", "federated.rounds=3",
                                                      "federated.local_steps=4", "federated.algorithm=scaffold"};

/// The results, without those that are times or sizes of memory.
Json exactResults(const Finished& finished) {
    if (finished.status != 0) {
        throw std::runtime_error(finished.err);
    }
    const Json all = finished.json()["results"];
    Json exact;
    for (const char* key : {"weights_sha256", "steps", "total_steps", "bytes_up", "bytes_down", "test_loss", "ensemble",
                            "tuned", "epsilon", "personal_accuracy"}) {
        exact[key] = all.value(key, Json());
    }
    return exact;
}

QString mpiexec() {
    return PACELINE_MPICH_PROGRAMS "/mpiexec.gforker";
}

/// Three machines on a switch, each a network namespace with an sshd, all inside one that nothing else can reach.
/// As on Debian, each knows its own name as a loopback address, and the others do not know it. The user's login
/// script reads input. `$1` is a scratch folder, `$2` what happens meanwhile, and the rest the first machine's command.
constexpr const char* threeMachines = R"sh(set -e; cd "$1"; meanwhile=$2; shift 2
mkdir -p user/.ssh /run/sshd; ssh-keygen -q -t ed25519 -N "" -f user/.ssh/id_ed25519
cp user/.ssh/id_ed25519.pub user/.ssh/authorized_keys; echo "* $(cat user/.ssh/id_ed25519.pub)" >user/.ssh/known_hosts
printf 'Host node2\n HostName 10.77.0.2\nHost *\n ControlMaster auto\n ControlPath ~/%%h\n' >user/.ssh/config
echo 'read -r answer' >user/.bashrc
{ echo "root:x:0:0::$PWD/user:/bin/bash"; grep -v ^root: /etc/passwd; } >passwd; mount --bind passwd /etc/passwd
ip link add name switch type bridge; ip link set switch up
for n in 1 2 3; do
    mkfifo ready$n; cat /proc/sys/kernel/random/uuid >boot$n
    printf '127.0.0.1 localhost\n127.0.1.1 machine%s\n10.77.0.3 node3\n' $n >hosts$n
    unshare --net --uts --ipc --mount sh -c "mount -t sysfs none /sys; mount -t tmpfs none /dev/shm; hostname machine$n
        mount --bind hosts$n /etc/hosts; mount --bind boot$n /proc/sys/kernel/random/boot_id
        echo >ready$n; exec sleep 600" &
    echo $! >machine$n; read -r _ <ready$n
    ip link add name port$n type veth peer name eth0 netns $!; ip link set port$n master switch up
    nsenter -t $! -n sh -c "ip link set lo up; ip address add 10.77.0.$n/24 dev eth0; ip link set eth0 up"
    nsenter -t $! -n -u -i -m "$(command -v sshd)" -f /dev/null -h "$PWD/user/.ssh/id_ed25519" -oPidFile=none -oStrictModes=no
    until nsenter -t $! -n ss -ltn | grep -q :22; do sleep 0.05; done
done
first="nsenter -t $(cat machine1) -n -u -i -m"
(eval "$meanwhile") >&2 &
status=0; $first "$@" || status=$?
grep port3 /proc/net/dev >traffic; touch ended; wait $!; exit $status)sh";

const QStringList isolated = {"--net", "--pid", "--fork", "--mount-proc", "--kill-child"};

bool canMakeMachines() {
    return !systemProgram("ip").isEmpty() && !systemProgram("sshd").isEmpty() &&
           QProcess::execute(systemProgram("unshare"), isolated + QStringList{"true"}) == 0;
}

Finished onThreeMachines(Program& paceline, const QString& meanwhile, const QStringList& settings,
                         const QString& others = "node2,node3") {
    paceline.variables.insert("PATH", systemPath);
    const QStringList script = {
        "sh", "-c", threeMachines, "sh", QString::fromStdString(paceline.home.path()), meanwhile, Program::path()};
    const QStringList ranks = {"--ranks", "3", "--rank-hosts", others};
    return Program::wait(
        *paceline.start(isolated + script + runArguments("defaults", settings) + ranks, systemProgram("unshare")));
}

pid_t processOfRank(const QProcess& run, int rank) {
    for (const pid_t process : descendants(run.processId(), "paceline")) {
        QFile variables(QString("/proc/%1/environ").arg(process));
        if (variables.open(QFile::ReadOnly) &&
            variables.readAll().split('\0').contains("PMI_RANK=" + QByteArray::number(rank))) {
            return process;
        }
    }
    throw std::runtime_error("no such rank");
}

} // namespace

class RanksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ranksWithTheirOwnClientFilesMatchOneProcess() {
        const Program paceline;
        std::filesystem::create_directory(paceline.home / "sites");
        int row = 0;
        for (const char* name : {"a.csv", "b.csv", "c.csv", "d.csv", "test.csv"}) {
            std::string table = "size,colour,label\n";
            for (const int last = row + 30; row < last; ++row) {
                table += std::to_string(row * 7 % 23) + (row % 3 == 0 ? ",red," : ",blue,") +
                         (row * 7 % 23 > 11 ? "big\n" : "small\n");
            }
            paceline.home.write(Path("sites") / name, table);
        }
        const QStringList words =
            runArguments("defaults", {"method=federated", "model.kind=linear", "threads=1", "federated.rounds=3",
                                      "federated.partition=files",
                                      "data.source=" + QString::fromStdString(paceline.home / "sites")});
        QCOMPARE(exactResults(paceline(words + QStringList{"--ranks", "3"})).dump(),
                 exactResults(paceline(words)).dump());
    }

    void threeRanksGiveWhatThreadsDo_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("federated") << fewRounds + QStringList{"compression.kind=top-k", "compression.k=0.1"};
        QTest::newRow("private") << fewRounds + QStringList{"federated.algorithm=fedavg", "privacy.epsilon=4",
                                                            "privacy.seeded=true", "federated.clients_per_round=3"};
        QTest::newRow("attacked and personal")
            << fewRounds + QStringList{"federated.algorithm=fedbuff", "attack.kind=label-flip",
                                       "federated.aggregation=median", "federated.personalisation=ditto"};
        QTest::newRow("ensemble") << smallRows + QStringList{"method=ensemble", "federated.clients=4",
                                                             "federated.local_steps=10", "ensemble.fens_rounds=5",
                                                             "ensemble.pooled_steps=5"};
        QTest::newRow("tuning") << smallRows + QStringList{"method=federated-tuning", "federated.clients=3",
                                                           "federated.local_steps=3", "tuning.local_iterations=1",
                                                           "tuning.iterations=2",     "tuning.features=20"};
        QTest::newRow("parameter server")
            << smallRows + QStringList{"method=parameter-server", "server.workers=3", "server.shards=2",
                                       "server.max_staleness=0", "train.steps=60"};
    }
    void threeRanksGiveWhatThreadsDo() {
        QFETCH(QStringList, settings);
        const Program paceline;
        const Finished ranks = paceline(runArguments("defaults", settings) << "--ranks" << "3");
        QCOMPARE(exactResults(ranks).dump(), exactResults(paceline(runArguments("defaults", settings))).dump());
        CHECK_CONTAINS(ranks.err, "Running on 3 MPI ranks");
    }

    void ranksShareEachBatchAndSearchOnTheMeanLoss() {
        const Program paceline;
        // 3 does not divide the batch, and the search restores its snapshot for every trial.
        const QStringList settings = smallRows + QStringList{"train.steps=400", "schedule.kind=search",
                                                             "schedule.max_lr=0.03", "optimizer.batch_size=64"};
        QCOMPARE(paceline(runArguments("defaults", settings)).status, 0);
        QCOMPARE(paceline(runArguments("defaults", settings) << "--ranks" << "3").status, 0);
        for (const char* metric : {"train_loss", "trial_loss"}) {
            const auto alone = rowsWhere(paceline.points(1), "metric", metric);
            const auto shared = rowsWhere(paceline.points(2), "metric", metric);
            // Only the order of the sums differs, which later steps amplify.
            for (std::size_t i = 0; i < 40; ++i) {
                CHECK_NEAR(std::stod(shared.at(i).at("value")), std::stod(alone.at(i).at("value")), 1e-3);
            }
        }
    }

    void runsUnderTheUsersOwnMpiexec() {
        Program paceline;
        paceline.variables.insert("UCX_TLS", "self,sm");
        const auto launch = [&](const QStringList& arguments) {
            return Program::wait(*paceline.start(QStringList{"-n", "3", Program::path()} + arguments, mpiexec()));
        };
        QCOMPARE(exactResults(launch(runArguments("defaults", fewRounds))).dump(),
                 exactResults(paceline(runArguments("defaults", fewRounds))).dump());
        CHECK_CONTAINS(launch({"run", "sparse-sgd"}).err, "cannot use several ranks");
        QCOMPARE(History(paceline.home.path()).runs().size(), 2U);
    }

    void lostRankIsNamedAndTheRunResumes_data() {
        QTest::addColumn<int>("rank");
        QTest::addColumn<int>("signal");
        QTest::addColumn<QStringList>("settings");
        // Each run must last well beyond its first checkpoint, for the signal to find it at work.
        const QStringList rounds = fewRounds + QStringList{"federated.rounds=600"};
        QTest::newRow("killed") << 2 << SIGKILL << rounds;
        QTest::newRow("silent") << 1 << SIGSTOP << rounds;
        QTest::newRow("rank 0, all-reduce")
            << 0 << SIGKILL << smallRows + QStringList{"schedule.kind=cosine", "train.steps=5000"};
    }
    void lostRankIsNamedAndTheRunResumes() {
        QFETCH(int, rank);
        QFETCH(int, signal);
        QFETCH(QStringList, settings);
        const Program paceline;
        const QStringList arguments = runArguments("defaults", settings << "checkpoint_seconds=0.05")
                                      << "--ranks" << "3";
        const auto run = paceline.start(arguments);
        await([&] { return std::filesystem::exists(paceline.home / "runs/1/checkpoint"); }, "a checkpoint");
        const std::vector<pid_t> ranks = descendants(run->processId(), "paceline");
        ::kill(processOfRank(*run, rank), signal);
        const Finished failed = Program::wait(*run);
        QCOMPARE(failed.status, 1);
        CHECK_CONTAINS(failed.json()["error"].get<std::string>(),
                       "Rank " + std::to_string(rank) + " on " + hostName() + " was lost");
        for (const pid_t process : ranks) {
            await([process] { return !QFile::exists(QString("/proc/%1/exe").arg(process)); }, "every rank to end");
        }
        const Finished resumed = paceline({"resume", "1", "--json"});
        CHECK_CONTAINS(resumed.err, "Resumed from the checkpoint");
        QCOMPARE(exactResults(resumed)["weights_sha256"].dump(),
                 exactResults(paceline(arguments))["weights_sha256"].dump());
    }

    void refusesWhatRanksCannotDo() {
        const Program paceline;
        for (const QStringList& words :
             {QStringList{"sparse-sgd", "--ranks", "2"},
              {"cosine", "--ranks", "0"},
              {"cosine", "--ranks", "many"},
              {"cosine", "--ranks", "2", "--rank-hosts", "a;b"},
              {"cosine", "--ranks", "3", "--set", "optimizer.batch_size=2"},
              {"defaults", "--ranks", "2", "--set", "optimizer.batch_size=3", "--set", "model.batch_norm=true"}}) {
            QCOMPARE(paceline(QStringList{"run"} + words).status, 2);
        }
    }

    void errorOfARankKeepsItsLetters() {
        Program paceline;
        paceline.variables.insert("PACELINE_MPI_LIBRARY", "/no/größe.so");
        const Finished run = paceline({"run", "cosine", "--ranks", "2", "--json"});
        QCOMPARE(run.status, 1);
        CHECK_CONTAINS(run.json()["error"].get<std::string>(), "MPICH cannot be loaded: /no/größe.so");
    }

    void acrossNetworkNamespaces() {
        SKIP_UNLESS(canMakeMachines(), "iproute2, openssh-server and root");
        Program paceline;
        const QString ownSession = R"sh(until [ -f runs/1/checkpoint ] || [ -f ended ]; do sleep 0.05; done
            echo | $first ssh node2 "until [ -f '$PWD/ended' ]; do sleep 0.1; done" && touch "session lived")sh";
        const QStringList settings = fewRounds + QStringList{"federated.rounds=30", "checkpoint_seconds=0.05"};
        const Json results = exactResults(onThreeMachines(paceline, ownSession, settings));
        QVERIFY(std::filesystem::exists(paceline.home / "session lived"));
        QCOMPARE(results.dump(), exactResults(paceline(runArguments("defaults", settings))).dump());
        // The third machine has one client of five, whose updates have all passed its port.
        const QStringList counters =
            QString::fromStdString(readFile(paceline.home / "traffic")).simplified().split(' ');
        QCOMPARE_GE(counters.at(1).toLongLong(), results["bytes_up"].get<qint64>() / 5);
    }

    void machineThatIsNotThereIsNamed() {
        SKIP_UNLESS(canMakeMachines(), "iproute2, openssh-server and root");
        Program paceline;
        const Finished run = onThreeMachines(paceline, "true", fewRounds, "node2,node9");
        QCOMPARE(run.status, 1);
        CHECK_CONTAINS(run.err, "node9");
    }

    void unpluggedMachineIsNamed() {
        SKIP_UNLESS(canMakeMachines(), "iproute2, openssh-server and root");
        Program paceline;
        const Finished run = onThreeMachines(
            paceline, "until [ -f runs/1/checkpoint ] || [ -f ended ]; do sleep 0.1; done; ip link set port3 nomaster",
            smallRows + QStringList{"schedule.kind=constant", "train.steps=1e9", "checkpoint_seconds=0.1"});
        QCOMPARE(run.status, 1);
        CHECK_CONTAINS(run.err, "Rank 2 on machine3 was lost");
    }
};

QTEST_GUILESS_MAIN(RanksTest)
#include "ranks_test.moc"
