#pragma once

#include "data/read_options.h"

// The files that the readers open. They are chosen by the readers' own functions, from names and the heads of files.
namespace paceline {

/// The files that reading the file, archive or folder `source` opens, label files among them: absolute, in order, and
/// with links as they are named. If the reader would refuse `source`, those that it would have come to.
std::vector<Path> filesOfSource(const Path& source, const ReadOptions& options = {});

/// The same for the path that the experiment has as its option `key`, which may be any that names a file.
/// Throws InputError if the reader would refuse what it finds there.
std::vector<Path> filesOfOption(const Experiment& experiment, const std::string& key);

/// tuning.vectors names this file, or a folder with it.
constexpr const char* savedVectorsName = "vectors.json";

} // namespace paceline
