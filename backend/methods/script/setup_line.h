#pragma once

#include "learning/job/job.h"
#include "methods/script/script_process.h"

namespace paceline::script {

/// The command that runs a host's set-up line in a login shell, and then tells the variables that it has left.
Strings setupCommand(const std::string& line);

/// Waits for that command, logs what the line has printed, and returns the variables, which stay in memory.
/// Throws InputError if the line fails, and JobStopped if the run is stopped meanwhile.
QProcessEnvironment awaitSetup(ScriptProcess& process, RunContext& context);

} // namespace paceline::script
