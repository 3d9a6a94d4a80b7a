#pragma once

#include "experiment/experiment.h"

// Which files are the code of a command: the script and what git tracks, or outside git the source files.
namespace paceline {

struct CodeFile {
    /// Relative to the root.
    Path name;
    std::uintmax_t bytes = 0;
    /// A symbolic link that git tracks stays one.
    bool isLink = false;
};

struct CodeFiles {
    Path root;
    bool isOfGit = false;
    /// In the order of their names.
    std::vector<CodeFile> files;
    std::uintmax_t bytes = 0;
    /// The name of the command's script among them, if it has one.
    Path script;
    /// Source files that are not among them.
    std::vector<Path> leftOut;

    /// What a host is sent, in a sentence or two.
    [[nodiscard]] Text summary() const;
};

/// What a run on this machine reads where it lies, such as a large file of data, need not be kept.
enum class CodeUse { Here, OnHost };

/// Throws InputError if the folder is missing, or holds too much.
CodeFiles codeOf(const Strings& command, const Path& folder, CodeUse use);
/// What a host is sent for the experiment, or for the first run of a study, with what is left out. There are no files
/// if it runs no command, or in a folder of the host's. Throws as codeOf().
CodeFiles codeForHost(const Experiment& experiment);

/// `folder`, unless the command's script lies outside it. It has no links in it.
Path folderOfCode(const Strings& command, const Path& folder);
/// By its name: a program's text, or its settings.
bool isSourceFile(const Path& name);
/// Whether a folder is hidden, a cache, installed packages or a history.
bool holdsNoWork(const Path& folder);
/// By the names alone.
bool liesWithin(const Path& path, const Path& folder);

} // namespace paceline
