#pragma once

#include "base/json.h"
#include "experiment/option.h"

class QProcessEnvironment;

// What it takes to tell later which code a command ran. No other file, and nothing of the environment's variables.
namespace paceline {

/// The commit, the changes to what git tracks, and the script itself.
Json sourceRecord(const Strings& command, const Path& folder);
/// The version and the packages of `program`, if that is a Python.
Json packageRecord(const std::string& program, const QProcessEnvironment& variables);

} // namespace paceline
