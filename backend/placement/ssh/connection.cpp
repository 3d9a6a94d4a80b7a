#include "placement/ssh/connection.h"

#include "base/platform/machine.h"
#include "base/spelling.h"
#include "placement/ssh/erasure.h"
#include "placement/ssh/prompts.h"

#include <fstream>

namespace paceline {
namespace {

constexpr std::string_view agentScript =
    R"sh(found=$program/bin/paceline; [ -x "$found" ] || found=$(command -v paceline) || )sh"
    R"sh({ echo paceline-agent none $(ls "$home/programs" 2>/dev/null); exit; }; )sh"
    R"sh(PACELINE_HOME=$home exec "$found" agent)sh";

Path signedInFile(const std::string& name, const Path& home) {
    return privatePath(home, "signed in " + name);
}

Text whyUnfit(const Host& host, const std::string& greeting) {
    if (greeting == "none") {
        return Text::tr("Paceline is not installed on %1.").arg(host.name);
    }
    const std::string version = greeting.substr(greeting.find(' ') + 1);
    if (version == programVersion()) {
        return Text::tr("%1 has another build of Paceline %2, and both ends must be the same.")
            .arg(host.name)
            .arg(version);
    }
    return Text::tr("%1 has Paceline %2, but this is %3, and both ends must be the same.")
        .arg(host.name)
        .arg(version)
        .arg(programVersion());
}

} // namespace

Connection::Connection(const Host& host, const Caller& caller) : session_(host, caller, agentScript) {
    const std::string greeting = lastLines(session_.readAfter("paceline-agent ", 120));
    if (greeting != std::to_string(agentProtocol) + " " + programVersion()) {
        requireSameSystem(session_);
        throw LinkError(LinkError::Cause::NeedsInstall, whyUnfit(host, greeting),
                        Text::tr("Install it from the Hosts dialog, or with “paceline hosts install %1”.")
                            .arg(quotedForShell(host.name)));
    }
    call("open");
    std::ofstream(signedInFile(host.name, caller.home)) << '\n';
    History history(caller.home);
    erasureProblem_ = eraseWhatIsDue(history, *this);
}

Frame Connection::call(const char* operation, Json arguments, std::string payload, double patience) {
    arguments["do"] = operation;
    session_.write(Frame{std::move(arguments), std::move(payload)}.encode());
    const auto take = [&](std::size_t count) { return session_.read(count, patience); };
    Frame reply = Frame::read([&](std::size_t count) { return replies_.read(count, take); });
    if (!reply.header.contains("error")) {
        return reply;
    }
    if (toString(reply.header["error"]).size() > 1 << 16) {
        throw ProtocolError("message");
    }
    const Text text = Text::tr("On %1: %2").arg(host().name).arg(Text::fromJson(reply.header["error"]));
    if (reply.header["refused"] == true) {
        throw InputError(text);
    }
    throw HostError(text);
}

void signInTo(const Host& host, const Caller& caller) {
    try {
        const Connection connection(host, caller);
    } catch (const LinkError& error) {
        throw InputError(error.text());
    }
}

std::int64_t signInStamp(const std::string& hostName, const Path& home) {
    std::int64_t stamp = 0;
    for (const Path& file : {signedInFile(hostName, home), promptSocket(home)}) {
        std::error_code ignored;
        stamp ^= std::filesystem::last_write_time(file, ignored).time_since_epoch().count();
    }
    return stamp;
}

void requireSameSystem(const SshSession& session) {
    if (const std::string system = systemName(); session.system() != system) {
        throw LinkError(LinkError::Cause::NeedsUser,
                        Text::tr("%1 runs %2, so this machine's Paceline for %3 cannot be copied to it. Build Paceline "
                                 "%4 there, and put it on the PATH.")
                            .arg(session.host().name)
                            .arg(session.system())
                            .arg(system)
                            .arg(programVersion()));
    }
}

} // namespace paceline
