#pragma once

#include "experiment/experiment.h"

#include <string>

namespace paceline {

/// Reads a TOML experiment file. Throws InputError, naming the file and line.
Experiment readExperimentFile(const Path& path);

/// The values that were given, as the text of an experiment file.
std::string toToml(const Experiment& experiment);
void writeExperimentFile(const Experiment& experiment, const Path& path);

/// A shell command that runs the same experiment.
std::string equivalentCommand(const Experiment& experiment);

} // namespace paceline
