#pragma once

#include "data/formats/format.h"

namespace paceline {

/// Reads a built-in name, a file or a folder, and tells the format by content. `test` may be empty.
Source readSource(const std::string& source, const std::string& test, const ReadOptions& options = {});

/// Whether a file, or a folder of files of one kind, would be read as plain text. It looks only at the start of one.
bool isPlainText(const Path& path, const ReadOptions& options);

/// Whether the method has clients, and the user has not said how it gets them.
bool leavesClientsOpen(const Experiment& experiment);
/// The column that names the clients, if the source's format has one by itself. It looks only at the start of a file.
std::string clientColumnOf(const Path& path, const ReadOptions& options);

/// The files that reading the file, archive or folder `source` opens, label files among them: absolute, in order, and
/// with links as they are named. If the reader would refuse `source`, those that it would have come to.
std::vector<Path> filesOfSource(const Path& source, const ReadOptions& options = {});

/// The same for the path that the experiment has as its option `key`, which may be any that names a file.
/// Throws InputError if the reader would refuse what it finds there.
std::vector<Path> filesOfOption(const Experiment& experiment, const std::string& key);

/// tuning.vectors names this file, or a folder with it.
constexpr const char* savedVectorsName = "vectors.json";

} // namespace paceline
