#pragma once

#include "base/files.h"
#include "experiment/experiment.h"

namespace paceline {

class Connection;

/// Sends the files of the run `runKey` that the host does not have yet, and returns its settings with the host's paths.
Experiment uploadFiles(Connection& connection, const std::string& runKey, const Experiment& experiment);

/// Sends the code that is kept in the run's folder, unless the host has it, and returns the upload's hash. That is
/// empty if the run has none.
std::string uploadCode(Connection& connection, const std::string& runKey, const Path& runFolder);

/// Whether a file in a run's folder is an image that a script has logged.
bool isLoggedImage(const Path& name);
/// Whether a file in a run's folder is one of its products. A script's own files count as its checkpoint.
bool isFetchable(const Path& name, bool withCheckpoint);

/// Copies the products of the run `key` into `folder`, and returns their names.
std::vector<Path> fetchFiles(Connection& connection, const std::string& key, const Path& folder, bool withCheckpoint);
/// Copies those of the images that `folder` lacks.
void fetchImages(Connection& connection, const std::string& key, const Path& folder, std::vector<std::string> names);

} // namespace paceline
