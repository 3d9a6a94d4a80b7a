#pragma once

#include "history/history.h"
#include "tests/end_to_end/program.h"
#include "tests/support/checks.h"

#include <QFile>
#include <QStandardPaths>

#include <netinet/in.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

/// Skips the test where `condition` fails, but fails it in CI, which has installed everything.
#define SKIP_UNLESS(condition, what)                                                                                   \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            QVERIFY2(qgetenv("PACELINE_TEST_SERVERS") != "required", "needs " what);                                   \
            QSKIP("needs " what);                                                                                      \
        }                                                                                                              \
    } while (false)

namespace paceline::test {

inline const QString systemPath = "/usr/sbin:/usr/bin:/sbin:/bin";

/// Empty if it is not installed.
inline QString systemProgram(const QString& name) {
    return QStandardPaths::findExecutable(name, systemPath.split(':'));
}

/// Has a server end with the test, even if that crashes.
inline void tieToTest(QProcess& server) {
    server.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGTERM); });
}

/// Fails the test, from wherever it is called, if it does not come to hold in two minutes.
inline void await(const std::function<bool()>& condition, const char* what) {
    const QTest::ThrowOnFailEnabler leavesTheTest;
    QVERIFY2(QTest::qWaitFor(condition, 120'000), what);
}

/// The processes under `parent`, at any depth, whose program is called `name`.
inline std::vector<pid_t> descendants(qint64 parent, const std::string& name) {
    std::vector<pid_t> found;
    QFile children(QString("/proc/%1/task/%1/children").arg(parent));
    for (const QByteArray& word : (children.open(QFile::ReadOnly) ? children.readAll() : "").simplified().split(' ')) {
        if (QFile program("/proc/" + word + "/comm"); !word.isEmpty() && program.open(QFile::ReadOnly)) {
            if (program.readAll().trimmed().toStdString() == name) {
                found.push_back(word.toInt());
            }
            std::ranges::copy(descendants(word.toInt(), name), std::back_inserter(found));
        }
    }
    return found;
}

/// The files under `folder` that have `text` in them.
inline std::vector<Path> filesWith(const Path& folder, const std::string& text) {
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && readFile(entry.path()).find(text) != std::string::npos) {
            files.push_back(entry.path());
        }
    }
    return files;
}

inline void writeScript(const Scratch& folder, const Path& name, const std::string& script) {
    std::filesystem::permissions(folder.write(name, "#!/bin/sh\n" + script + "\n"), std::filesystem::perms::owner_all);
}

/// A run's events as they are stored.
inline std::vector<std::string> storedEvents(const History& history, RunId id) {
    std::vector<std::string> events;
    Statement row = history.database().query("SELECT json_array(number, kind, name, stage, trial, client, hex(data)) "
                                             "FROM events WHERE run = ? ORDER BY number",
                                             id);
    while (row.next()) {
        events.push_back(row.text(0));
    }
    return events;
}

/// A real sshd on loopback, with throwaway keys and a home folder of its own. Its ssh config calls it `lab`.
class SshServer {
public:
    /// `variables` are set for what it runs. With `hasProgram` the built command line is on the PATH.
    explicit SshServer(bool hasProgram = true, const std::string& variables = "") : port_(freePort()) {
        std::filesystem::create_directories(folder / "home");
        std::error_code ignored;
        std::filesystem::create_directories("/run/sshd", ignored); // As root it insists on this.
        for (const char* key : {"host_key", "user_key", "other_key"}) {
            makeKey(key);
        }
        folder.write("authorized_keys", readFile(folder / "user_key.pub"));
        const std::string path = systemPath.toStdString() +
                                 (hasProgram ? ":" + Path(Program::path().toStdString()).parent_path().string() : "");
        folder.write("sshd_config", "ListenAddress 127.0.0.1:" + port_ + "\nHostKey " + at("host_key") +
                                        "\nAuthorizedKeysFile " + at("authorized_keys") +
                                        "\nPidFile none\nStrictModes no\nUsePAM no\nPasswordAuthentication no\n"
                                        "KbdInteractiveAuthentication no\nSetEnv HOME=" +
                                        at("home") + " \"PATH=" + path + "\" " + variables + "\n");
        folder.write("known_hosts", "[127.0.0.1]:" + port_ + " " + readFile(folder / "host_key.pub"));
        folder.write("other_hosts", "[127.0.0.1]:" + port_ + " " + readFile(folder / "other_key.pub"));
        addAlias("lab", "user_key", "known_hosts");
        start();
    }
    ~SshServer() { cut(); }

    void makeKey(const std::string& name, const QString& passphrase = "") const {
        QProcess::execute(systemProgram("ssh-keygen"),
                          {"-q", "-t", "ed25519", "-N", passphrase, "-f", QString::fromStdString(at(name))});
    }

    /// Has each command run after `script`, as it would after a .bashrc. It holds from the next sign-in.
    void setLoginScript(const std::string& script) const {
        const Path file = folder.write("login", script + "\neval \"$SSH_ORIGINAL_COMMAND\"\n");
        folder.write("authorized_keys", "command=\". " + file.string() + "\" " + readFile(folder / "user_key.pub"));
    }

    void addAlias(const std::string& name, const std::string& key, const std::string& knownHosts,
                  const std::string& more = "") {
        config_ += "Host " + name + "\n HostName 127.0.0.1\n Port " + port_ + "\n IdentityFile " + at(key) +
                   "\n IdentitiesOnly yes\n IdentityAgent none\n UserKnownHostsFile " + at(knownHosts) +
                   "\n GlobalKnownHostsFile /dev/null\n UpdateHostKeys no\n" + more;
        folder.write("ssh_config", config_);
    }

    void start() {
        tieToTest(process_);
        process_.start(systemProgram("sshd"), {"-D", "-e", "-f", QString::fromStdString(at("sshd_config"))});
        for (QByteArray log; !log.contains("Server listening"); log += process_.readAllStandardError()) {
            process_.setReadChannel(QProcess::StandardError);
            if (!process_.waitForReadyRead(60'000)) {
                throw std::runtime_error("sshd did not start: " + log.toStdString());
            }
        }
    }

    /// Ends the server and its connections, as a network that goes away would.
    void cut() {
        signalConnections(SIGKILL);
        process_.kill();
        process_.waitForFinished();
    }
    void signalConnections(int signal) const {
        for (const char* name : {"sshd", "sshd-session"}) {
            for (const pid_t connection : descendants(process_.processId(), name)) {
                ::kill(connection, signal);
            }
        }
    }

    void serve(Program& paceline) const {
        paceline.variables.insert("PATH", systemPath);
        paceline.variables.insert("PACELINE_SSH_CONFIG", QString::fromStdString(at("ssh_config")));
    }
    [[nodiscard]] Path home() const { return folder / "home/.local/share/paceline"; }

    static std::string freePort() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t length = sizeof address;
        const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
        const bool found = ::bind(probe, reinterpret_cast<sockaddr*>(&address), length) == 0 &&
                           ::getsockname(probe, reinterpret_cast<sockaddr*>(&address), &length) == 0;
        ::close(probe);
        return found ? std::to_string(ntohs(address.sin_port)) : throw std::runtime_error("no free port");
    }

    Scratch folder;

private:
    [[nodiscard]] std::string at(const std::string& name) const { return folder / name; }

    std::string port_;
    std::string config_;
    QProcess process_;
};

/// Kills the detached processes of a test's own home folder, each of which works in its run's folder.
inline void endRunsIn(const Path& home) {
    std::error_code gone;
    for (const auto& process : std::filesystem::directory_iterator("/proc", gone)) {
        const Path folder = std::filesystem::read_symlink(process.path() / "cwd", gone);
        if (!gone && folder.string().starts_with(home.string() + "/") && folder.parent_path().filename() == "runs") {
            ::kill(QByteArray(process.path().filename().c_str()).toInt(), SIGKILL);
        }
    }
}

} // namespace paceline::test
