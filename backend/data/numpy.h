#pragma once

#include "data/source.h"

// NumPy's arrays, paired into rows and labels by their names. An .npz file is an archive of .npy files.
namespace paceline {

bool looksLikeNumpy(std::string_view head);

/// Reads a folder of arrays, or one array with the labels beside it or in its last column.
Source readNumpy(const Path& path, const ReadOptions& options);
/// The files that readNumpy() opens.
std::vector<Path> numpyFiles(const Path& path, const ReadOptions& options);

} // namespace paceline
