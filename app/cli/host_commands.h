#pragma once

#include "placement/ssh/hosts.h"
#include "placement/ssh/prompts.h"

namespace paceline::cli {

/// Signs in while there is a terminal for ssh to ask in. The run's link then shares the connection.
/// Throws InputError if no run can be sent there.
void signIn(const PlacementChoice& choice, const Path& home);
/// The same for a run that has been placed. It lets a link go on that was waiting for a password.
void signIn(const History& history, const RunRecord& run);

/// Says how much of a script's code a host gets. Throws InputError if that is too much.
void tellWhatIsCopied(const Experiment& experiment);
/// Prints those files, and returns the exit status.
int listWhatIsCopied(const Experiment& experiment, bool json);

/// Calls `erase`, and then erases elsewhere what that has deleted for ever. It says so if a host has kept something.
void eraseEverywhere(History& history, const std::function<void()>& erase);

} // namespace paceline::cli
