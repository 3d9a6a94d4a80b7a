#pragma once

#include "data/source.h"

// The binary version of CIFAR-10 and CIFAR-100: for each image one or two label bytes, then three planes of 32×32.
namespace paceline {

/// Enough records to tell the two apart.
constexpr std::size_t cifarHeadSize = std::size_t{3074} * 32;

bool looksLikeCifar(const Path& file, std::string_view head);

/// Where the list of its classes' names is, if there is one.
Path cifarNamesFile(const Path& file, const ReadOptions& options);

/// CIFAR-100 gives its 100 fine classes, or with data.label = "coarse" its 20 coarse ones.
Source readCifar(const Path& file, const ReadOptions& options);

} // namespace paceline
