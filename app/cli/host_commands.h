#pragma once

#include "remote/hosts.h"

namespace paceline::cli {

/// Signs in while there is a terminal for ssh to ask in. The run's link then shares the connection.
/// Throws InputError if no run can be sent there.
void signIn(const Host& host, const Path& home);

/// Erases those purged runs on their hosts. False, after saying so, if a host has kept something.
bool eraseElsewhere(History& history, const std::vector<RunId>& runs);

} // namespace paceline::cli
