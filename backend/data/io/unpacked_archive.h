#pragma once

#include "data/io/input_file.h"

namespace paceline {

/// Whether a file that starts so is a zip or tar archive.
bool looksLikeArchive(std::string_view head);
/// Throws InputError, naming the file, if it is a zip archive in which an entry does not match its checksum.
void requireIntactIfZip(const Path& file);

/// Calls `reader` with a temporary folder of the archive's plain files. Its errors then name the archive instead.
/// Throws InputError, naming the archive, if it is damaged or past a limit.
void readUnpacked(const Path& file, const ReadProgress& progress, const std::function<void(const Path& root)>& reader);

} // namespace paceline
