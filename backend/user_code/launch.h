#pragma once

#include "user_code/code_files.h"

#include <map>

class QProcessEnvironment;

// A run that waits, or goes to a host, is started by a process that may know nothing of the shell that asked for it.
namespace paceline {

/// What such a run keeps in order to start as it would have then. It holds no variable of the environment.
struct Launch {
    /// The command's first word, python and python3, and where that shell found each.
    std::map<std::string, std::string> programs;
    /// Whether the code is from another machine.
    bool isOnHost = false;
    /// That host's set-up line.
    std::string setup;
    /// Whether it stands for a run of a study in another history.
    bool isOfStudy = false;

    /// An empty one, if the run has none.
    static Launch of(const Path& runFolder);
    void saveIn(const Path& runFolder) const;

    /// Has the PATH lead to the same Python, as a shell script or a #! line looks for it there.
    void putPythonFirst(QProcessEnvironment& variables) const;
};

/// Throws InputError if the run's command has no folder or no program on this machine.
void requireCommandHere(const Experiment& run);

/// Gives runs the code as it is now, and their Launch. Those with the same code share one file. It passes over the
/// runs of other methods, and those in a folder of a host's.
class CodeKeeper {
public:
    /// `runsFolder` holds the folders of the runs.
    CodeKeeper(Path runsFolder, CodeUse use) : runsFolder_(std::move(runsFolder)), use_(use) {}
    ~CodeKeeper();
    CodeKeeper(const CodeKeeper&) = delete;
    CodeKeeper& operator=(const CodeKeeper&) = delete;

    /// Reads the code, which may take a while, and returns the folder that has it until the keeper ends. That is empty
    /// for a run that is passed over. Throws InputError.
    Path read(const Experiment& run);
    /// Replaces what the run has.
    void give(const Experiment& run, const Path& runFolder);

private:
    Path runsFolder_;
    CodeUse use_;
    /// By all that decides which files and programs are meant.
    std::map<Strings, Path> folders_;
};

/// Gives the folder `to` the code and the Launch of `from`, as far as that has them.
void shareCode(const Path& from, const Path& to);

} // namespace paceline
