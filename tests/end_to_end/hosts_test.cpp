#include "tests/end_to_end/servers.h"

#include <fstream>

using namespace paceline;
using namespace paceline::test;

namespace {

const QStringList endless = {"train.steps=1e9", "model.kind=linear", "schedule.kind=constant",
                             "train.evaluate_every=500"};

std::string linkOf(const History& history, RunId id) {
    return Json::parse(history.run(id).remoteJson)["link"];
}

RunId idOnHost(const History& history, RunId id) {
    return Json::parse(history.run(id).remoteJson)["id"];
}

std::size_t eventCount(const History& history, RunId id) {
    return history.database().integer("SELECT count(*) FROM events WHERE run = ?", id);
}

void awaitMoreEvents(const History& history, RunId id) {
    await([&, before = eventCount(history, id)] { return eventCount(history, id) > before + 10; }, "more events");
}

/// Rows whose every line has `word`.
std::string tableWith(const std::string& word) {
    std::string table = "size,note,label\n";
    for (int row = 0; row < 40; ++row) {
        table += std::to_string(row % 7) + "," + word + (row % 7 > 3 ? ",big\n" : ",small\n");
    }
    return table;
}

QStringList shortRunOn(const Path& source) {
    return {"train.steps=5",     "model.kind=linear", "schedule.kind=constant",
            "data.validation=4", "data.ignore=note",  QString::fromStdString("data.source=" + source.string())};
}

/// A host, and a command line that knows it.
struct Lab {
    explicit Lab(bool hasProgram = true) : server(hasProgram) { server.serve(paceline); }
    ~Lab() {
        endRunsIn(paceline.home.path());
        endRunsIn(server.home());
    }

    Finished run(const QStringList& settings, const QStringList& more = {}) const {
        return paceline(runArguments("defaults", settings) << "--host" << "lab" << more);
    }

    SshServer server;
    Program paceline;
};

} // namespace

class HostsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_UNLESS(!systemProgram("sshd").isEmpty(), "sshd, of openssh-server"); }

    void aQueuedRunRefusesDataThatWasEdited_data() {
        QTest::addColumn<QString>("place");
        QTest::newRow("here") << "";
        QTest::newRow("on the host") << "host:";
    }

    void aQueuedRunRefusesDataThatWasEdited() {
        QFETCH(const QString, place);
        const Lab lab;
        const Scratch files;
        const Path data = files.write("d.csv", tableWith("first"));
        const QStringList study = {"train.steps=1e9", "study.seeds=[1,2]", "study.parallel=1",
                                   "data.source=" + place + QString::fromStdString(data)};
        QCOMPARE(lab.run(shortRunOn(data) + study, {"--detach"}).status, 0);
        const History history(lab.paceline.home.path());
        awaitMoreEvents(history, 1);
        files.write("d.csv", tableWith("first") + "9,first,big\n");
        QCOMPARE(lab.paceline({"stop", "1"}).status, 0);
        await([&] { return hasEnded(history.run(2).status); }, "the second run");
        CHECK_CONTAINS(history.run(2).failure.str(), "has changed since the run was queued");

        const Path moved = files.write("moved.csv", tableWith("first"));
        QCOMPARE(lab.paceline({"resume", "1", "--set", "data.source=" + QString::fromStdString(moved)}).status, 2);
        QCOMPARE(lab.paceline({"resume", "1", "--detach", "--set", "data.source=host:" + QString::fromStdString(moved)})
                     .status,
                 0);
        awaitMoreEvents(history, 1);
    }

    void installsAndLosesNoPointToABrokenLink() {
        Lab lab(false);
        const Program& paceline = lab.paceline;
        QCOMPARE(paceline({"hosts", "--json"}).json()["ssh_config"].dump(), R"(["lab"])");
        QCOMPARE(paceline({"hosts", "test", "lab", "--json"}).json()["needs_install"], true);
        const Finished early = lab.run({});
        QCOMPARE(early.status, 2);
        CHECK_CONTAINS(early.err, "paceline hosts install lab");
        const Finished installed = paceline({"hosts", "install", "lab", "--json"});
        QVERIFY2(installed.status == 0, installed.err.c_str());
        QCOMPARE(installed.json()["cores"].get<int>(), coreCount());

        // The copy loads nothing from the environment that built it, also for MPI.
        for (const auto& copy : std::filesystem::directory_iterator(lab.server.home() / "programs")) {
            for (const char* file : {"bin/paceline", "bin/mpiexec", "lib/libmpi.so.12"}) {
                const auto listing = paceline.start({QString::fromStdString(copy.path() / file)}, systemProgram("ldd"));
                for (const QString& line : QString::fromStdString(Program::wait(*listing).out).split('\n')) {
                    QVERIFY2(!line.contains("=>") || line.contains("/programs/") ||
                                 line.contains(QRegularExpression("=> (/usr)?/lib")),
                             qPrintable(line));
                }
            }
        }
        QCOMPARE(lab.run({"train.steps=5", "schedule.kind=constant"}, {"--ranks", "2"}).status, 0);

        QCOMPARE(lab.run(endless, {"--detach"}).json()["status"], "running");
        History here(paceline.home.path());
        const History there(lab.server.home());
        const RunId id = 2;
        awaitMoreEvents(here, id);

        lab.server.cut();
        await([&] { return linkOf(here, id) == "lost"; }, "the link to be lost");
        awaitMoreEvents(there, id);
        QCOMPARE(paceline.show(id)["status"], "running");
        CHECK_CONTAINS(here.run(id).progress.activity.str(), "link lost");
        lab.server.start();
        awaitMoreEvents(here, id);

        // A link that only falls silent, and then a laptop that is switched off.
        lab.server.signalConnections(SIGSTOP);
        await([&] { return linkOf(here, id) == "lost"; }, "the silence to be noticed");
        endRunsIn(paceline.home.path());
        lab.server.signalConnections(SIGKILL);
        QCOMPARE(paceline.show(id)["status"], "running");

        QCOMPARE(paceline({"stop", "2", "--json"}).json()["status"], "stopped");
        QCOMPARE(nameOf(there.run(id).status), "stopped");
        QVERIFY(storedEvents(here, id) == storedEvents(there, id));
        QCOMPARE(rowsWhere(paceline.points(id), "metric", "train_loss").size(),
                 there.run(id).results()["steps"].get<std::size_t>());
    }

    void pausesResumesAndFetchesTheSameWeights() {
        Lab lab;
        const Program& paceline = lab.paceline;
        const QStringList settings = {"train.steps=10000", "model.kind=linear", "schedule.kind=cosine", "threads=1",
                                      "checkpoint_seconds=0.2"};
        QCOMPARE(lab.run(settings, {"--detach"}).status, 0);
        QCOMPARE(paceline({"pause", "1", "--json"}).json()["status"], "paused");
        const History here(paceline.home.path());
        const History there(lab.server.home());
        QCOMPARE(nameOf(there.run(1).status), "paused");
        CHECK_CONTAINS(paceline({"fetch", "1"}).out, "checkpoint");

        // The host's process dies, which is a failure, unlike a lost link.
        endRunsIn(lab.server.home());
        await([&] { return here.run(1).status == Status::Failed; }, "the failure");
        const Json run = paceline({"resume", "1", "--json"}).json();
        QCOMPARE(run["status"], "finished");
        QCOMPARE(run["host"], "lab");
        QCOMPARE(run["remote"]["link"], "closed");
        QVERIFY(storedEvents(here, 1) == storedEvents(there, 1));
        QCOMPARE(run["results"]["weights_sha256"].dump(),
                 paceline(runArguments("defaults", settings)).json()["results"]["weights_sha256"].dump());
        QVERIFY(readFile(here.runFolder(1) / "final.safetensors") == readFile(here.runFolder(2) / "final.safetensors"));
    }

    void rateSetByHandReachesTheHost() {
        const Lab lab;
        QCOMPARE(lab.run(endless, {"--detach"}).status, 0);
        const History here(lab.paceline.home.path());
        awaitMoreEvents(here, 1);
        QCOMPARE(lab.paceline({"rate", "1", "0.0123"}).status, 0);
        await([&] { return here.run(1).experiment().has("schedule.manual"); }, "the host's new settings");
        awaitMoreEvents(here, 1);
        QCOMPARE(lab.paceline({"stop", "1"}).status, 0);
        QCOMPARE(rowsWhere(lab.paceline.points(1), "metric", "lr").back().at("value"), "0.0123");
    }

    void aRepeatUploadsTheModelThatTheRunHad() {
        const Lab lab;
        // The host refuses these models, but only once it has them.
        const Path model = lab.paceline.home.write("net.pt", "the first");
        lab.run({QString::fromStdString("model.file=" + model.string())});
        lab.paceline.home.write("net.pt", "the second");
        lab.paceline({"repeat", "1"});
        QCOMPARE(readFile(History(lab.server.home()).run(2).experiment().text("model.file")), "the first");
    }

    void namesStayTextAndDataIsUploadedOnce() {
        Lab lab;
        const Program& paceline = lab.paceline;
        const std::string trap = lab.server.folder / "sprung";
        const QString name = QString::fromStdString("it's \"a\" $(touch " + trap + ") `touch " + trap + "`");
        const Path data = paceline.home.write("d'a \"t\" $(touch sprung).svm", readFile(caseFile("small.libsvm")));
        QCOMPARE(paceline({"hosts", "add", name, "lab", "--folder", "~/a 'b' $(touch sprung)"}).status, 0);
        const Path home = lab.server.folder / "home/a 'b' $(touch sprung)";
        const auto runOn = [&](const QString& source) {
            return paceline(runArguments("sparse-sgd", {"name=" + name, "data.source=" + source, "compression.k=2"})
                            << "--host" << name);
        };
        const Finished first = runOn(QString::fromStdString(data));
        QVERIFY2(first.status == 0, first.err.c_str());
        QCOMPARE(first.json()["experiment"]["data"]["source"].get<std::string>(), data.string());
        const RunRecord onHost = History(home).run(1);
        QCOMPARE(onHost.name, name.toStdString());
        const Path copy = onHost.experiment().text("data.source");
        QVERIFY(copy.string().starts_with((home / "uploads").string()));
        QCOMPARE(readFile(copy), readFile(data));

        const auto written = std::filesystem::last_write_time(copy);
        QCOMPARE(runOn(QString::fromStdString(data)).status, 0);
        QVERIFY(std::filesystem::last_write_time(copy) == written);
        std::ofstream(data, std::ios::app) << "1 1:0.5\n";
        QCOMPARE(runOn(QString::fromStdString(data)).status, 0);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(home / "uploads"), {}), 2);

        std::filesystem::copy_file(copy, lab.server.folder / "home/own.svm");
        QCOMPARE(runOn("host:~/own.svm").json()["results"]["objective"].dump(),
                 first.json()["results"]["objective"].dump());
        const Finished missing = runOn("/nowhere/at/all.svm");
        QCOMPARE(missing.status, 2);
        CHECK_CONTAINS(missing.err, "“/nowhere/at/all.svm” does not exist");
        QVERIFY(!std::filesystem::exists(trap) && !std::filesystem::exists(lab.server.folder / "home/sprung"));
    }

    void uploadsOnlyWhatIsRead() {
        const Lab lab;
        const Scratch data;
        for (const char* name : {"set/.env", "set/.git/config", "set/salaries.csv", "outside/key"}) {
            data.write(name, "confidential");
        }
        data.write("set/train.csv", tableWith("training"));
        std::filesystem::create_symlink(data.write("outside/rows.csv", tableWith("linked")), data / "set/test.csv");
        std::filesystem::create_directory_symlink(data / "outside", data / "set/more");
        const Finished run = lab.run(shortRunOn(data / "set"));
        QVERIFY2(run.status == 0, run.err.c_str());
        QCOMPARE(filesWith(lab.server.home(), "confidential"), std::vector<Path>());
        QCOMPARE(filesWith(lab.server.home() / "uploads", ",linked,").size(), 1U);
        QCOMPARE(lab.paceline(runArguments("defaults", shortRunOn(data / "set"))).status, 0);
        const History here(lab.paceline.home.path());
        QCOMPARE(here.run(1).fingerprint, here.run(2).fingerprint);
    }

    void deletingForEverErasesTheHostsCopy() {
        const Lab lab;
        const Scratch data;
        const Path shared = data.write("shared.csv", tableWith("shared"));
        for (const Path& source : {shared, shared, data.write("own.csv", tableWith("own"))}) {
            QCOMPARE(lab.run(shortRunOn(source)).status, 0);
        }
        // The host refuses this one only once it has the data.
        QCOMPARE(lab.run(shortRunOn(data.write("late.csv", tableWith("refused"))), {"--gpus", "1"}).status, 2);
        const Path uploads = lab.server.home() / "uploads";
        QCOMPARE(filesWith(uploads, ",refused,").size(), 1U);
        const History there(lab.server.home());

        QCOMPARE(lab.paceline({"delete", "1", "3"}).status, 0);
        QCOMPARE(there.runs().size(), 3U);
        QCOMPARE(lab.paceline({"delete", "1", "3", "4", "--forever"}).err, "");
        QCOMPARE(there.runs().size(), 1U);
        QVERIFY(storedEvents(there, 1).empty() && !std::filesystem::exists(there.runFolder(1)));
        QCOMPARE(filesWith(uploads, "size,note"), std::vector<Path>{there.run(2).experiment().text("data.source")});

        // The bin empties itself, and its run is one whose uploads the host has no claims for.
        std::filesystem::remove_all(lab.server.home() / "upload-claims");
        QCOMPARE(lab.run(shortRunOn(data / "own.csv")).status, 0);
        History(lab.paceline.home.path()).update(2, "deleted = unixepoch() - 31 * 86400");
        QCOMPARE(lab.paceline({"delete", "5"}).status, 0);
        QCOMPARE(filesWith(uploads, ",shared,"), std::vector<Path>());
        QCOMPARE(lab.paceline({"delete", "5", "--forever"}).status, 0);
        QVERIFY(there.runs().empty() && std::filesystem::is_empty(uploads));
    }

    void erasureWaitsForAHostThatIsAway() {
        Lab lab;
        const Program& paceline = lab.paceline;
        const Scratch data;
        QCOMPARE(paceline({"hosts", "add", "far", "lab", "--folder", "far"}).status, 0);
        const QStringList settings = shortRunOn(data.write("d.csv", tableWith("private"))) << "train.steps=1e9";
        QCOMPARE(paceline(runArguments("defaults", settings) << "--host" << "far" << "--detach").status, 0);
        const Path home = lab.server.folder / "home/far";
        // Without its host the run counts as failed here, and is still at work there.
        QCOMPARE(paceline({"hosts", "remove", "far"}).status, 0);
        lab.server.cut();
        const Finished deleted = paceline({"delete", "1", "--forever"});
        QCOMPARE(deleted.status, 0);
        CHECK_CONTAINS(deleted.err, "far still has data of deleted runs (1)");
        CHECK_CONTAINS(deleted.err, "cannot be reached");
        QCOMPARE(paceline({"hosts", "erase"}).status, 1);

        lab.server.start();
        QCOMPARE(paceline({"hosts", "test", "lab"}).status, 0);
        QCOMPARE(paceline({"hosts", "--json"}).json()["to_erase"].dump(), R"([{"host":"far","runs":[1]}])");
        QCOMPARE(filesWith(home, ",private,").size(), 1U);
        QCOMPARE(paceline({"hosts", "add", "again", "lab", "--folder", "far"}).status, 0);
        QCOMPARE(paceline({"hosts", "test", "again"}).status, 0);
        QCOMPARE(filesWith(home, ",private,"), std::vector<Path>());
        QCOMPARE(filesWith(home, "d.csv"), std::vector<Path>());
        QVERIFY(History(home).runs().empty() && std::filesystem::is_empty(home / "runs"));
        QCOMPARE(paceline({"hosts", "--json"}).json()["to_erase"].dump(), "[]");
    }

    void usersOwnSessionsOutliveARun() {
        Lab lab;
        const Program& paceline = lab.paceline;
        lab.server.addAlias("shared", "user_key", "known_hosts",
                            " ControlMaster auto\n ControlPath " + (lab.server.folder / "control").string() + "\n");
        const auto echoes = [](QProcess& session) {
            session.write("there?\n");
            return session.waitForReadyRead(120'000) && session.readAll() == "there?\n";
        };
        QCOMPARE(paceline(runArguments("defaults", endless) << "--host" << "shared" << "--detach").status, 0);
        const History here(paceline.home.path());
        const auto session = paceline.start(
            {"-F", QString::fromStdString(lab.server.folder / "ssh_config"), "shared", "cat"}, systemProgram("ssh"));
        QVERIFY(echoes(*session));
        QCOMPARE(paceline({"stop", "1"}).status, 0);
        await([&] { return !FileLock::isHeld(here.lockFile(1)); }, "the link to end");
        QVERIFY(echoes(*session));

        // The user's session is shared in turn: here nothing else could sign in.
        lab.server.folder.write("authorized_keys", "");
        QCOMPARE(paceline({"hosts", "test", "shared"}).status, 0);
        QVERIFY(echoes(*session));
        session->closeWriteChannel();
        QCOMPARE(Program::wait(*session).status, 0);
    }

    void loginScriptThatWaitsIsNamed_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("a question") << "printf 'Update now? '; read -r answer && echo \"$answer\" >>~/heard";
        QTest::newRow("another shell") << "exec sh";
    }
    void loginScriptThatWaitsIsNamed() {
        QFETCH(QString, script);
        const Lab lab;
        lab.server.setLoginScript(script.toStdString());
        QCOMPARE(lab.paceline({"hosts", "add", "lab", "--folder", "touch heard"}).status, 0);
        const Finished run = lab.run({});
        QCOMPARE(run.status, 2);
        CHECK_CONTAINS(run.err, "A login script on lab, such as .bashrc, waits for input");
        QVERIFY(std::filesystem::is_empty(lab.server.folder / "home"));
    }

    void loginScriptMayBeSlowOrPrintAtAnyTime_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("slow") << "sleep 6";
        QTest::newRow("printing") << "while printf 'Your quota: 93%%'; do sleep 0.01; done &";
    }
    void loginScriptMayBeSlowOrPrintAtAnyTime() {
        QFETCH(QString, script);
        const Lab lab;
        lab.server.setLoginScript(script.toStdString());
        const Finished run = lab.run({"train.steps=50", "model.kind=mlp", "schedule.kind=constant"});
        QVERIFY2(run.status == 0 && run.err.find("link lost") == std::string::npos, run.err.c_str());
        const History here(lab.paceline.home.path());
        const History there(lab.server.home());
        QVERIFY(storedEvents(here, 1) == storedEvents(there, 1));
        QVERIFY(readFile(here.runFolder(1) / "final.safetensors") ==
                readFile(there.runFolder(1) / "final.safetensors"));
    }

    void saysWhyItCannotConnect_data() {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("reason");
        QTest::newRow("wrong key") << "stranger" << "did not accept your key";
        QTest::newRow("changed host key") << "changed" << "host key of changed has changed";
        QTest::newRow("unknown host key") << "unknown" << "host key of unknown is not known";
        QTest::newRow("an option") << "-oProxyCommand=false" << "is no ssh destination";
        QTest::newRow("a command") << "lab$(false)" << "is no ssh destination";
    }
    void saysWhyItCannotConnect() {
        QFETCH(QString, host);
        QFETCH(QString, reason);
        Lab lab;
        lab.server.addAlias("stranger", "other_key", "known_hosts");
        lab.server.addAlias("changed", "user_key", "other_hosts");
        lab.server.addAlias("unknown", "user_key", "no_hosts");
        // In a session of its own it has no terminal to ask in.
        const Finished run = Program::wait(*lab.paceline.start(
            {"--wait", Program::path(), "run", "quickstart", "--host=" + host}, systemProgram("setsid")));
        QCOMPARE(run.status, 2);
        CHECK_CONTAINS(run.err, reason.toStdString());
        QCOMPARE(History(lab.paceline.home.path()).runs().size(), 0U);
        QVERIFY(!std::filesystem::exists(lab.server.home()) &&
                !std::filesystem::exists(lab.server.folder / "no_hosts"));
    }

    void explainsAnotherVersionOrArchitecture() {
        const Scratch programs;
        const auto install = [&programs](const char* name, const std::string& script) {
            writeScript(programs, name, script);
        };
        const SshServer server(false);
        server.setLoginScript("PATH=" + programs.path().string() + ":$PATH; echo Welcome");
        Program paceline;
        server.serve(paceline);
        install("paceline", "echo paceline-agent 1 0.0.7");
        CHECK_CONTAINS(paceline({"hosts", "test", "lab"}).err,
                       "lab has Paceline 0.0.7, but this is " + programVersion());
        install("paceline", "echo paceline-agent 1 " + programVersion());
        CHECK_CONTAINS(paceline({"hosts", "test", "lab"}).err, "another build of Paceline");
        install("paceline", "echo paceline-agent 2 " + programVersion() + "; yes");
        CHECK_CONTAINS(paceline({"hosts", "test", "lab"}).err, "output without end");
        install("uname", "echo Linux s390x");
        CHECK_CONTAINS(paceline({"hosts", "install", "lab"}).err, "lab runs Linux s390x");
    }

    void studySpreadsOverHosts() {
        Lab lab;
        const Program& paceline = lab.paceline;
        QCOMPARE(paceline({"hosts", "add", "second", "lab", "--folder", "second"}).status, 0);
        const QStringList settings = {"train.steps=30", "model.kind=linear", "schedule.kind=constant",
                                      "study.seeds=[1, 2, 3, 4]", "study.parallel=1"};
        const Finished study = lab.run(settings, {"--host", "second", "--host", "local"});
        QVERIFY2(study.status == 0, study.err.c_str());
        const Json runs = study.json();
        QCOMPARE(runs[0]["host"], "lab");
        QCOMPARE(runs[1]["host"], "second");
        QCOMPARE(runs[2]["host"].get<std::string>(), hostName());
        QCOMPARE(rowsWhere(paceline.points(4), "metric", "train_loss").size(), 30U);
        const History here(paceline.home.path());
        QVERIFY(storedEvents(here, 2) == storedEvents(History(lab.server.folder / "home/second"), idOnHost(here, 2)));
    }

    void studyLeavesAHostThatGoesAway() {
        Lab lab;
        const QStringList settings = {"train.steps=30", "model.kind=linear", "schedule.kind=constant",
                                      "study.seeds=[1, 2]", "study.parallel=1"};
        {
            // The queue waits for this lock, so that the host is gone before any run is sent to it.
            const auto queue = FileLock::tryAcquire(lab.paceline.home / "queue.lock");
            QCOMPARE(lab.run(settings, {"--host", "local", "--detach"}).status, 0);
            lab.server.cut();
        }
        const History here(lab.paceline.home.path());
        await([&] { return std::ranges::count(here.runs(), Status::Finished, &RunRecord::status) == 2; }, "both runs");
        QCOMPARE(here.run(1).host, hostName());
    }

    void hostMayBeThisVeryHistory() {
        const Lab lab;
        QCOMPARE(
            lab.paceline({"hosts", "add", "self", "lab", "--folder", QString::fromStdString(lab.paceline.home.path())})
                .status,
            0);
        QCOMPARE(lab.paceline(runArguments("cosine", {"train.steps=10"}) << "--host" << "self").status, 0);
        const History history(lab.paceline.home.path());
        QVERIFY(storedEvents(history, 1) == storedEvents(history, 2));
    }
};

QTEST_GUILESS_MAIN(HostsTest)
#include "hosts_test.moc"
