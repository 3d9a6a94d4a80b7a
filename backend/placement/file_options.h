#pragma once

#include "experiment/experiment.h"

namespace paceline {

/// The keys of the files and folders that the experiment names, built-in ones too.
std::vector<std::string> fileKeys(const Experiment& experiment);

/// With every path that does not exist here, also in a study's variants and grid, taken as one on the host.
Experiment withMissingFilesOnHost(const Experiment& experiment);

} // namespace paceline
