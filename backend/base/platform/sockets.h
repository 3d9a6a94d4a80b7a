#pragma once

// What Qt Network does not offer for a connected TCP socket.
namespace paceline {

/// Whether a process of this user, on this machine, holds the other end.
bool peerIsOwnUser(int socket);
/// Another descriptor of the socket, which then stays open until both are closed.
int duplicateDescriptor(int socket);

} // namespace paceline
