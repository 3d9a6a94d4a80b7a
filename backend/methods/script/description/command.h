#pragma once

#include "experiment/experiment.h"

// script.command, in which {NAME} stands for params.NAME, and {{NAME}} for the text {NAME}.
namespace paceline {

/// The names that the command asks for, each once.
Strings placeholdersIn(const Strings& command);
/// Whether the run starts a program of the user's: a script, or the file of a federated algorithm. It then has
/// [params].
bool runsUserCode(const Experiment& experiment);
/// Its command, with the parameters filled in. A value stays within its word, whatever it holds.
Strings commandOf(const Experiment& experiment);
/// Where that runs.
std::string folderOfCommand(const Experiment& experiment);
/// The option that names its program.
std::string_view programKeyOf(const Experiment& experiment);
/// The first word that names a file of source code.
std::optional<std::string> scriptIn(const Strings& command);
/// An experiment that runs `command` in `folder`.
Experiment scriptExperiment(const Strings& command, const Path& folder);
/// A command that stands for these very words.
Strings withoutPlaceholders(Strings words);

} // namespace paceline
