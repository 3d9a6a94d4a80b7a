#pragma once

#include "history/history.h"

#include <map>

// A run may wait for days, and its files may be edited meanwhile. So it notes their digests when it is made, and
// begins only if they still hold. From then on it has the data's fingerprint, and its own copies of the other files.
namespace paceline {

/// Takes the digests of runs' files, reading each path once.
class InputPins {
public:
    /// For History::setInputs(). A path on a host gets an empty digest, for the first run that reads it to fill in.
    Json of(const Experiment& run);

private:
    /// By the option, its path, and what decides how that is read.
    std::map<std::vector<std::string>, std::string> digests_;
};

/// Does for the unfinished runs of the first format what is done for new ones: pins their files, or keeps copies.
void pinUpgradedRuns(History& history);

/// Throws InputError, naming the option, if a file of `settings` is not as the run has pinned it.
void checkPinnedInputs(History& history, RunId id, const Experiment& settings);

} // namespace paceline
