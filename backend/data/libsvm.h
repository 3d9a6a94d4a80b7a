#pragma once

#include "data/source.h"

// The text format of LIBSVM and SVMlight: each line a label, then index:value for each feature that is not zero.
namespace paceline {

bool looksLikeLibsvm(const Path& file);

/// Reads both files with one index base and one width. Their classes are not yet shared.
Source readLibsvm(const Path& train, const std::optional<Path>& test, const ReadOptions& options);

} // namespace paceline
