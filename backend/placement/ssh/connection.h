#pragma once

#include "placement/frame.h"
#include "placement/ssh/packets.h"
#include "placement/ssh/session.h"

namespace paceline {

/// The agent on a host has answered that it cannot do what it was asked.
class HostError : public Error {
public:
    using Error::Error;
};

/// A talk with `paceline agent` on a host.
class Connection {
public:
    /// Also erases there what has been deleted for ever since the last contact.
    /// Throws LinkError, also if the host has no Paceline of this version.
    Connection(const Host& host, const Caller& caller);

    [[nodiscard]] const Host& host() const { return session_.host(); }
    [[nodiscard]] const Caller& caller() const { return session_.caller(); }
    [[nodiscard]] const std::string& system() const { return session_.system(); }
    /// Why the host has kept something that it was to erase; empty if it has not.
    [[nodiscard]] const Text& erasureProblem() const { return erasureProblem_; }

    /// Throws LinkError or ProtocolError; InputError if the agent refuses; and HostError if it fails.
    Frame call(const char* operation, Json arguments = Json::object(), std::string payload = {}, double patience = 60);

private:
    SshSession session_;
    PacketReader replies_;
    Text erasureProblem_;
};

/// A run's link then shares the connection. Throws InputError if no run can be sent there.
void signInTo(const Host& host, const Caller& caller);
/// Changes whenever signing in to the host may have become possible: a connection has worked, or a window has opened.
std::int64_t signInStamp(const std::string& hostName, const Path& home);

/// Throws LinkError unless this machine's programs can run on a host with that system.
void requireSameSystem(const SshSession& session);

} // namespace paceline
