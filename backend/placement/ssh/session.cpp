#include "placement/ssh/session.h"

#include "base/platform/processes.h"
#include "base/stopwatch.h"
#include "history/home_folder.h"
#include "placement/ssh/prompts.h"

namespace paceline {
namespace {

/// The login shell may be any, so a script stands in single quotes and has none itself, and no line break.
/// It speaks first: what is sent before then would go to a login script that reads input.
constexpr std::string_view scriptPreamble =
    R"sh(echo "paceline-host $(uname -sm)"; cd; IFS= read -r home && read -r version || exit; )sh"
    R"sh(home=${home:-${PACELINE_HOME:-${XDG_DATA_HOME:-$HOME/.local/share}/paceline}}; )sh"
    R"sh(program=$home/programs/$version-$(uname -m); )sh";

/// Time enough to find a password.
constexpr double secondsToSignIn = 300;
constexpr std::size_t mostGreetingBytes = 1 << 18;
constexpr qint64 mostUnreadBytes = 128 << 20;

std::vector<std::string> sshWith(std::vector<std::string> options, const Host& host) {
    options.insert(options.begin(), "ssh");
    if (const Path config = chosenSshConfig(); !config.empty()) {
        options.insert(options.end(), {"-F", config});
    }
    options.insert(options.end(), {"--", host.destination});
    return options;
}

std::string controlOption(const Host& host, const Path& home) {
    return "-oControlPath=" + privatePath(home, "control " + host.destination).string();
}

bool hasMaster(std::vector<std::string> options, const Host& host) {
    options.emplace_back("-Ocheck");
    return runProgram(sshWith(options, host), std::chrono::seconds(10)).succeeded;
}

/// A connection that the user has open is shared. One of Paceline's is never offered to the user's own sessions, which
/// would end with it.
std::vector<std::string> sessionOptions(const Host& host, const Path& home) {
    std::vector<std::string> options = {"-T",
                                        "-x",
                                        "-oClearAllForwardings=yes",
                                        "-oRemoteCommand=none",
                                        "-oConnectTimeout=15",
                                        "-oServerAliveInterval=5",
                                        "-oServerAliveCountMax=3"};
    const std::string config = runProgram(sshWith({"-G"}, host), std::chrono::seconds(10)).out;
    if (config.find("\ncontrolpath ") != std::string::npos && hasMaster({}, host)) {
        options.emplace_back("-oControlMaster=no");
        return options;
    }
    options.insert(options.end(), {"-oControlMaster=auto", controlOption(host, home)});
    if (config.find("\ncontrolpersist no\n") != std::string::npos) {
        options.emplace_back("-oControlPersist=300");
    }
    return options;
}

/// Tells a login script that waits for input from one that is only slow. Once ssh has signed in, it opens a second
/// session that has no input. If that one ends while the first is still silent, the first waits.
class LoginWatch {
public:
    LoginWatch(const Host& host, std::vector<std::string> options) : host_(host), options_(std::move(options)) {
        options_.insert(options_.begin(), {"-n", "-oBatchMode=yes", "-oControlMaster=no"});
    }
    ~LoginWatch() {
        probe_.kill();
        probe_.waitForFinished();
    }

    void check() {
        if (!hasProbed_ && since_.seconds() > 2) {
            if (hasMaster(options_, host_)) {
                startProbe();
            }
            since_.runFrom(0);
        } else if (probe_.state() != QProcess::NotRunning) {
            probe_.waitForFinished(1);
            probeSeconds_ = since_.seconds();
        } else if (hasProbed_ && probe_.exitCode() != 255 && since_.seconds() > 2 * probeSeconds_ + 3) {
            throw LinkError(LinkError::Cause::NeedsUser,
                            Text::tr("A login script on %1, such as .bashrc, waits for input or starts another shell. "
                                     "Have it do that only in an interactive shell.")
                                .arg(host_.name));
        }
    }

private:
    void startProbe() {
        std::vector<std::string> words = sshWith(options_, host_);
        words.emplace_back("true");
        probe_.setStandardOutputFile(QProcess::nullDevice());
        probe_.setStandardErrorFile(QProcess::nullDevice());
        startProgram(probe_, words);
        hasProbed_ = true;
    }

    const Host& host_;
    std::vector<std::string> options_;
    QProcess probe_;
    bool hasProbed_ = false;
    double probeSeconds_ = 0;
    Stopwatch since_;
};

} // namespace

SshSession::SshSession(Host host, Caller caller, std::string_view script)
    : host_(std::move(host)), caller_(std::move(caller)) {
    host_.validate();
    // One signs in at a time, and the others then share its connection, so a password is asked for once.
    const FileLock turn = awaitLock(privatePath(caller_.home, "turn " + host_.destination), caller_.whileWaiting);
    try {
        const std::vector<std::string> options = sessionOptions(host_, caller_.home);
        start(script, options);
        LoginWatch login(host_, options);
        system_ = lastLines(readAfter("paceline-host ", secondsToSignIn, [&login] { login.check(); }));
        write((host_.folder.starts_with("~/") ? host_.folder.substr(2) : host_.folder) + "\n" + programVersion() +
              "\n");
    } catch (...) {
        process_.kill();
        process_.waitForFinished();
        throw;
    }
}

SshSession::~SshSession() {
    process_.closeWriteChannel();
    if (process_.state() != QProcess::NotRunning && !process_.waitForFinished(300)) {
        process_.kill();
        process_.waitForFinished();
    }
}

void SshSession::start(std::string_view script, std::vector<std::string> options) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    if (!caller_.hasTerminal) {
        process_.setChildProcessModifier(leaveTerminal); // Without a terminal an older ssh asks the same way.
        if (const Path socket = promptSocket(caller_.home); isWindowListening(socket)) {
            variables.insert("SSH_ASKPASS", QString::fromStdString(commandLineProgram()));
            variables.insert("SSH_ASKPASS_REQUIRE", "force");
            variables.insert("PACELINE_PROMPTS", QString::fromStdString(socket));
        } else {
            options.emplace_back("-oBatchMode=yes");
        }
    }
    std::vector<std::string> words = sshWith(options, host_);
    words.push_back("sh -c '" + std::string(scriptPreamble) + std::string(script) + "'");
    process_.setProcessEnvironment(variables);
    try {
        startProgram(process_, words);
    } catch (const Error& error) {
        throw LinkError(LinkError::Cause::NeedsUser, error.text().then(Text::tr("Install the OpenSSH client.")));
    }
}

void SshSession::forgetSignIn(const Host& host, const Path& home) {
    host.validate();
    runProgram(sshWith({controlOption(host, home), "-Ostop"}, host), std::chrono::seconds(10));
}

void SshSession::waitUntil(const std::function<bool()>& done, double patience) {
    for (Stopwatch silence; !done();) {
        if (process_.state() == QProcess::NotRunning) {
            fail();
        }
        if (silence.seconds() > patience || process_.bytesAvailable() > mostUnreadBytes) {
            throw LinkError(LinkError::Cause::Network, Text::tr("%1 does not answer.").arg(host_.name));
        }
        caller_.whileWaiting();
        if (process_.bytesToWrite() > 0 ? process_.waitForBytesWritten(100) : process_.waitForReadyRead(100)) {
            silence.runFrom(0);
        }
        errors_ += process_.readAllStandardError().toStdString();
        errors_.erase(0, errors_.size() - std::min<std::size_t>(errors_.size(), 8192));
    }
}

void SshSession::write(std::string_view bytes) {
    process_.write(QByteArrayView(bytes).toByteArray());
    waitUntil([this] { return process_.bytesToWrite() == 0 && process_.state() != QProcess::NotRunning; }, 60);
}

std::string SshSession::read(std::size_t count, double patience) {
    const auto wanted = static_cast<qint64>(count);
    waitUntil([this, wanted] { return process_.bytesAvailable() >= wanted; }, patience);
    std::string bytes(count, '\0');
    process_.read(bytes.data(), wanted);
    return bytes;
}

std::string SshSession::readAfter(std::string_view marker, double patience, const std::function<void()>& whileSilent) {
    const auto hasByte = [&] {
        if (process_.bytesAvailable() == 0 && process_.state() != QProcess::NotRunning && whileSilent) {
            whileSilent();
        }
        return process_.bytesAvailable() > 0;
    };
    std::string line;
    for (std::size_t count = 0; count < mostGreetingBytes; ++count) {
        waitUntil(hasByte, patience);
        if (const std::string byte = read(1, patience); byte != "\n") {
            line += byte;
        } else if (const std::size_t found = line.find(marker); found != std::string::npos) {
            return line.substr(found + marker.size());
        } else {
            line.clear();
        }
    }
    throw LinkError(LinkError::Cause::NeedsUser,
                    Text::tr("%1 prints too much on signing in. Check its login scripts.").arg(host_.name));
}

void SshSession::fail() const {
    const auto says = [this](const char* words) {
        return system_.empty() && errors_.find(words) != std::string::npos; // After signing in, they are not ssh's.
    };
    const auto refusal = [](const Text& text) { return LinkError(LinkError::Cause::NeedsUser, text); };
    const bool wasSsh = process_.exitStatus() != QProcess::NormalExit || process_.exitCode() == 255;
    if (wasSsh && says("HOST IDENTIFICATION HAS CHANGED")) {
        throw refusal(Text::tr("The host key of %1 has changed, so somebody may be listening in. If its administrator "
                               "confirms the change, remove the old key with ssh-keygen -R.")
                          .arg(host_.name));
    }
    if (wasSsh && says("Host key verification failed")) {
        throw refusal(Text::tr("The host key of %1 is not known. Test the host in the window or in a terminal, and "
                               "confirm its fingerprint.")
                          .arg(host_.name));
    }
    if (wasSsh && (says("Permission denied") || says("authentication failures"))) {
        throw refusal(Text::tr("%1 did not accept your key or password. ssh says: %2")
                          .arg(host_.name)
                          .arg(lastLines(errors_, 1)));
    }
    if (!wasSsh && process_.exitCode() < 128) {
        throw refusal(Text::tr("A command on %1 ended with status %2. %3")
                          .arg(host_.name)
                          .arg(process_.exitCode())
                          .arg(lastLines(errors_)));
    }
    const Text text = system_.empty() ? Text::tr("%1 cannot be reached.") : Text::tr("The connection to %1 broke.");
    throw LinkError(LinkError::Cause::Network, text.arg(host_.name).then(Text::plain(lastLines(errors_, 1))));
}

} // namespace paceline
