#pragma once

#include "base/files.h"

// What only the folder of a script's run has; see docs/formats.md.
namespace paceline::runFile {

/// Whether `name`, within a run's folder, is among the files that the script keeps there. Those may be called anything.
inline bool isScriptsOwn(const Path& name) {
    return name.has_parent_path() && *name.begin() == "files";
}

/// The code as it was when the run was queued. The runs of a study share it as hard links.
constexpr const char* code = "code.pack";
constexpr const char* launch = "launch.json";
/// Where that code is laid out, if it cannot run in its own folder.
constexpr const char* workingCopy = "workdir";
constexpr const char* workingCopyList = "workdir.json";

/// Whether `name`, within a run's folder, is one of those four or in one. No bundle carries them, in or out: they hold
/// the user's files, and decide what a resume executes.
inline bool isForLaunching(const Path& name) {
    const Path first = *name.begin();
    return first == code || first == launch || first == workingCopy || first == workingCopyList;
}

} // namespace paceline::runFile
