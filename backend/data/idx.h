#pragma once

#include "data/read_options.h"

#include <optional>

// The IDX format of MNIST and its kin: rows in one file, and labels in another with a matching name.
namespace paceline {

bool looksLikeIdx(std::string_view head);

/// Throws InputError if there is none.
Path idxLabelFile(const Path& images);

/// Reads `images` and the label file beside it.
Table readIdx(const Path& images, const ReadOptions& options);

struct IdxFolder {
    Path train;
    std::optional<Path> test;
};

/// Finds the image files in `folder` by their names. Throws InputError if there are several data sets.
std::optional<IdxFolder> findIdxImages(const Path& folder);

} // namespace paceline
