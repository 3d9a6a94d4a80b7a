#pragma once

#include "service/script_run.h"

// The two protocols of docs/own-script.md. Each talks until the script hangs up, and throws Error at a fault.
namespace paceline::service {

/// False if the script left before any rate was chosen.
bool talkClassic(ScriptRun& run);

/// A script that leaves before its last step is a fault.
void talkToPackage(ScriptRun& run);

/// What tells the Python package that its run has ended, and why.
std::string packageFarewell(const Text& reason);

} // namespace paceline::service
