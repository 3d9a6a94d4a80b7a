#pragma once

#include "placement/helper_program.h"
#include "placement/ssh/hosts.h"

namespace paceline {

/// A host cannot be talked to.
class LinkError : public Error {
public:
    /// Only the first may pass by itself.
    enum class Cause { Network, NeedsUser, NeedsInstall };

    LinkError(Cause cause, const Text& problem, const Text& advice = {})
        : Error(problem.then(advice)), cause_(cause), problem_(problem) {}

    [[nodiscard]] Cause cause() const { return cause_; }
    /// Without the advice, for where the remedy is at hand.
    [[nodiscard]] const Text& problem() const { return problem_; }

private:
    Cause cause_;
    Text problem_;
};

/// A shell script on a host, through the system's ssh. Every failure is a LinkError.
///
/// The script is one of Paceline's constants, and all else travels on its standard input. It finds Paceline's folder
/// in $home, this version in $version, and the folder that it is installed as in $program.
class SshSession {
public:
    /// Returns once ssh has signed in.
    SshSession(Host host, Caller caller, std::string_view script);
    ~SshSession();

    [[nodiscard]] const Host& host() const { return host_; }
    [[nodiscard]] const Caller& caller() const { return caller_; }
    /// As in "Linux x86_64".
    [[nodiscard]] const std::string& system() const { return system_; }

    void write(std::string_view bytes);
    void closeInput() { process_.closeWriteChannel(); }
    /// Both give up after `patience` seconds in which nothing arrives.
    std::string read(std::size_t count, double patience);
    /// The rest of the next line that has `marker`. A login script may print anything before it.
    std::string readAfter(std::string_view marker, double patience, const std::function<void()>& whileSilent = {});

    /// Has the next session sign in anew, instead of sharing the connection of an earlier one.
    static void forgetSignIn(const Host& host, const Path& home);

private:
    void start(std::string_view script, std::vector<std::string> options);
    void waitUntil(const std::function<bool()>& done, double patience);
    [[noreturn]] void fail() const;

    Host host_;
    Caller caller_;
    QProcess process_;
    std::string errors_;
    std::string system_;
};

} // namespace paceline
