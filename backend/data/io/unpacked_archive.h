#pragma once

#include "data/io/input_file.h"

namespace paceline {

/// Whether a file that starts so is a zip or tar archive.
bool looksLikeArchive(std::string_view head);
/// Throws InputError, naming the file, if it is a zip archive in which an entry does not match its checksum.
void requireIntactIfZip(const Path& file);

/// Calls `reader` with a temporary folder of the archive's plain files, and `withLinks` of its links to those. Its
/// errors then name the archive instead. Returns the names of the other links.
/// Throws InputError, naming the archive, if it is damaged or past a limit.
std::vector<std::string> readUnpacked(const Path& file, bool withLinks, const ReadProgress& progress,
                                      const std::function<void(const Path& root)>& reader);

} // namespace paceline
