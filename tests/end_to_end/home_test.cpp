#include "tests/end_to_end/small_runs.h"
#include "tests/support/checks.h"

#include <QRegularExpression>

#include <arpa/inet.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace paceline;
using namespace paceline::test;
namespace fs = std::filesystem;

namespace {

bool isPrivate(const Path& path) {
    return (fs::status(path).permissions() & (fs::perms::group_all | fs::perms::others_all)) == fs::perms::none;
}

/// Whether the service answers that user's first message of the AutoLRS protocol.
bool isServed(int port, uid_t user) {
    const pid_t child = fork();
    if (child == 0) {
        const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
        const int link = setuid(user) == 0 ? socket(AF_INET, SOCK_STREAM, 0) : -1;
        char reply = 0;
        _exit(connect(link, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
                      send(link, "2.5", 3, MSG_NOSIGNAL) == 3 && recv(link, &reply, 1, 0) == 1
                  ? 0
                  : 1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    return status == 0;
}

} // namespace

/// The home folder is its user's alone, and serves also on a disk that is full or read-only.
class HomeTest : public QObject {
    Q_OBJECT

    /// Runs `script` with mounts of its own. It has $P for the program, and starts in a folder with d.csv and
    /// `released`, a home of the first format.
    static Finished inOwnMounts(const QString& script) {
        Program shell;
        const Scratch files;
        files.write("d.csv", smallTable());
        fs::copy(caseFile("../fixtures/history-1/home"), files / "released", fs::copy_options::recursive);
        shell.variables.insert("PATH", qEnvironmentVariable("PATH"));
        shell.variables.insert("P", Program::path());
        const QString start = R"sh(set -ex; cd "$0"; mkdir disk; export PACELINE_HOME=$0/disk/home
            small() { "$P" run defaults --set data.source=d.csv --set 'model.hidden=[4]' --set threads=1 \
                --set schedule.kind=constant "$@" >&2; }
            fill() { cat /dev/zero >>disk/filler || true; }
            reads() {
                "$P" list --json >list.json; grep -q '"id": 1,' list.json; "$P" show 1 >&2
                "$P" export 1 --csv now.csv; cmp now.csv before.csv; "$P" export --bundle all.paceline
                "$P" predict 1 "$1" --csv predicted.csv; "$P" export-weights 1 weights.pt
                rm -rf copy; "$P" backup copy; PACELINE_HOME=copy "$P" export 1 --csv - | cmp - before.csv
            }
            )sh";
        return Program::wait(*shell.start({"-rm", "sh", "-c", start + script, word(files.path())}, "unshare"));
    }

    static bool canMount() { return QProcess::execute("unshare", {"-rm", "true"}) == 0; }

private Q_SLOTS:
    void aNewAndAReleasedHomeArePrivate() {
        const Scratch folder;
        fs::copy(caseFile("../fixtures/history-1/home"), folder / "released", fs::copy_options::recursive);
        fs::permissions(folder / "released", fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
        for (const char* name : {"new", "released"}) {
            QVERIFY(isPrivate(History(folder / name).home()));
        }
        const Program paceline;
        QCOMPARE(paceline({"backup", word(folder / "backup")}).status, 0);
        QVERIFY(isPrivate(folder / "backup"));
    }

    void aFolderOfTheUsersKeepsItsModeButHidesTheRuns() {
        const Program paceline;
        fs::permissions(paceline.home.path(), fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
        QCOMPARE(paceline(smallRun(paceline.home.write("d.csv", smallTable()))).status, 0);
        const History open(paceline.home.path());
        QVERIFY(!isPrivate(paceline.home.path()));
        for (const char* name : {"history.sqlite", "history.sqlite-wal", "runs"}) {
            QVERIFY2(isPrivate(paceline.home / name), name);
        }
    }

    void theServiceServesOnlyItsOwnUser_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("by default") << QStringList();
        QTest::newRow("unless told otherwise") << QStringList{"--any-user"};
    }

    void theServiceServesOnlyItsOwnUser() {
        QFETCH(const QStringList, flags);
        if (geteuid() != 0) {
            QSKIP("Only root can connect as another user.");
        }
        constexpr uid_t nobody = 65534;
        const Program paceline;
        const auto service =
            paceline.start(QStringList{"serve-autolrs", "--min_lr", "1e-3", "--max_lr", "1", "--port", "0"} + flags);
        service->setReadChannel(QProcess::StandardError);
        while (!service->canReadLine() && service->waitForReadyRead(60'000)) {
        }
        const int port = QRegularExpression(R"(:(\d+))").match(service->readLine()).captured(1).toInt();
        QCOMPARE(isServed(port, nobody), !flags.empty());
        QVERIFY(isServed(port, 0));
        service->terminate();
        service->waitForFinished();
        QCOMPARE(paceline({"list", "--json"}).json().size(), flags.empty() ? 1U : 2U);
    }

    void aFullDiskIsReadAndCleared() {
        if (!canMount()) {
            QSKIP("This system allows no private mounts.");
        }
        const Finished done = inOwnMounts(R"sh(mount -t tmpfs -o size=24m none disk
            small --set train.steps=50; small --set train.steps=150000; "$P" export 1 --csv before.csv
            fill; reads d.csv
            small --set train.steps=50 2>refused && exit 1; grep 'The disk is full' refused
            fill; "$P" delete 2 --forever
            test "$(df -k --output=avail disk | tail -n 1)" -gt 3000
            reads d.csv; ! grep '"id": 2,' list.json || exit 1; small --set train.steps=50)sh");
        QVERIFY2(done.status == 0, done.err.c_str());
    }

    void aReleasedHomeIsReadAndClearedOnAFullDisk() {
        if (!canMount()) {
            QSKIP("This system allows no private mounts.");
        }
        const Finished done = inOwnMounts(R"sh(mount -t tmpfs -o size=8m none disk; cp -r released disk/home
            PACELINE_HOME=released "$P" export 1 --csv before.csv
            fill; reads fashion-sample
            "$P" delete 2 3 4 --forever; reads fashion-sample; test ! -e disk/home/runs/2)sh");
        QVERIFY2(done.status == 0, done.err.c_str());
    }

    void aDeletionThatIsRefusedChangesNothing() {
        if (!canMount()) {
            QSKIP("This system allows no namespaces.");
        }
        // In a namespace without users, not even root may write what is read-only.
        const Finished done = inOwnMounts(R"sh(small --set train.steps=50; chmod a-w disk/home/history.sqlite
            unshare -U "$P" delete 1 --forever 2>refused && exit 1; grep 'may only be read' refused
            unshare -U "$P" predict 1 d.csv)sh");
        QVERIFY2(done.status == 0, done.err.c_str());
    }

    void aReadOnlyHomeIsRead() {
        if (!canMount()) {
            QSKIP("This system allows no private mounts.");
        }
        // The killed run leaves a log that the file does not have yet.
        const Finished done = inOwnMounts(R"sh(mount -t tmpfs none disk; cp -r released disk/released
            small --set train.steps=50; "$P" export 1 --csv before.csv
            "$P" run defaults --set data.source=d.csv --set schedule.kind=constant --set train.steps=1000000 & run=$!
            until "$P" export 2 --csv - | grep -q train_loss; do kill -0 $run; done; kill -9 $run; wait $run || true
            mount -o remount,ro disk; reads d.csv; grep '"status": "failed"' list.json
            "$P" rename 1 other 2>refused && exit 1; grep history.sqlite refused
            PACELINE_HOME=released "$P" export 1 --csv before.csv
            export PACELINE_HOME=$PWD/disk/released; reads fashion-sample)sh");
        QVERIFY2(done.status == 0, done.err.c_str());
    }
};

QTEST_GUILESS_MAIN(HomeTest)
#include "home_test.moc"
