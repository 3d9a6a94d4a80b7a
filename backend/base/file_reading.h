#pragma once

#include "base/files.h"

#include <functional>

namespace paceline {

/// Passes a file of any size to `use`. It is read through one descriptor, so one that is replaced meanwhile still comes
/// whole. Throws InputError if it cannot be read to its end.
void readInPieces(const Path& file, const std::function<void(std::string_view)>& use);

} // namespace paceline
