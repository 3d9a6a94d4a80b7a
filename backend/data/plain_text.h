#pragma once

#include "data/source.h"

namespace paceline {

/// Cuts a text into rows of `options.context` characters, each labelled with the character that follows it.
/// Every kind of line ending is one line feed.
Source readPlainText(const Path& file, const ReadOptions& options);

} // namespace paceline
