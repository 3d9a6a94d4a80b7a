#pragma once

#include "data/source.h"

// A folder with a folder of images for each class.
namespace paceline {

/// Images that are only to be predicted need no folders.
bool isImageFolder(const Path& folder, const ReadOptions& options);

/// `path` may be one image, if it is only to be predicted.
Source readImages(const Path& path, const ReadOptions& options);
/// The files that readImages() opens.
std::vector<Path> imageFiles(const Path& path, const ReadOptions& options);

} // namespace paceline
