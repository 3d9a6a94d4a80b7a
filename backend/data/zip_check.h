#pragma once

#include "base/files.h"

namespace paceline {

/// Throws InputError, naming the file, if it is a zip archive in which an entry does not match its checksum.
void requireIntactIfZip(const Path& file);

} // namespace paceline
