#pragma once

#include "base/files.h"

namespace paceline {

/// One that the Python package has written.
bool isFileOfScript(const Path& path);
/// One of TensorBoard's.
bool isEventFile(const Path& path);
/// Whether it is one of these, a bundle, or a folder with event files near its top.
bool holdsRuns(const Path& path);

} // namespace paceline
