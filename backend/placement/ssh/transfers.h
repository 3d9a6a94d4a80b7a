#pragma once

#include "base/files.h"
#include "experiment/experiment.h"

namespace paceline {

class Connection;

/// Sends the files of the run `runKey` that the host does not have yet, and returns its settings with the host's paths.
Experiment uploadFiles(Connection& connection, const std::string& runKey, const Experiment& experiment);

/// Whether a file in a run's folder is one of its products.
bool isFetchable(const Path& name, bool withCheckpoint);

/// Copies the products of the run `key` into `folder`, and returns their names.
std::vector<Path> fetchFiles(Connection& connection, const std::string& key, const Path& folder, bool withCheckpoint);

} // namespace paceline
