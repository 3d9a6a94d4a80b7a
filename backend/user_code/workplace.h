#pragma once

#include "experiment/option.h"

#include <nlohmann/json.hpp>

namespace paceline {

/// Where a command finds the code that its run has kept.
struct Workplace {
    Strings command;
    Path folder;
    /// The sourceRecord() of the code that is there.
    Json record;
    /// The code's own root and that of its copy. Both are empty unless it runs in a copy.
    Path root;
    Path copiedRoot;

    /// The copy's path for one within the root. Any other stays as it is.
    [[nodiscard]] Path inCopy(const Path& original) const;
};

/// `folder` itself, if the run has kept no code or nothing has changed. Otherwise the code is laid out in the run's
/// folder, and the run stays there from then on, with what it has written. On the machine that the code is from, all
/// else in the copy is a link to the original.
Workplace prepareWorkplace(const Strings& command, const Path& folder, const Path& runFolder, bool isOnHost);

/// What a script has written in its copy, relative to the run's folder.
std::vector<Path> outputsInCopy(const Path& runFolder);

} // namespace paceline
