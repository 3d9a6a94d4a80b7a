#pragma once

#include "base/json.h"
#include "experiment/option.h"

namespace paceline::script {

/// What it takes to tell later which code a command ran: the commit and the changes to what git tracks, the script
/// itself, and a Python's packages. No other file, and nothing of the environment's variables.
Json codeRecord(const Strings& command, const Path& folder);

} // namespace paceline::script
