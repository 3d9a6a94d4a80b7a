#pragma once

#include "base/platform.h"

#include <vector>

namespace paceline {

enum class OutputKind { File, Folder, ExperimentFile, Bundle };

/// What checkOutput() must know beside the path.
struct OutputUse {
    OutputKind kind = OutputKind::File;
    Path home = homeFolder();
    /// Data that the command reads itself.
    std::vector<Path> sources;
};

/// The one guard of every path that a user names for writing. Throws InputError if writing there would harm what a run
/// reads, or what Paceline keeps, by whichever name or link.
void checkOutput(const Path& target, const OutputUse& use = {});

} // namespace paceline
