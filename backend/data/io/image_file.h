#pragma once

#include "base/files.h"
#include "data/table/table.h"

// PNG and JPEG files. Every failure is an InputError that names the file.
namespace paceline {

bool looksLikeImage(std::string_view head);

/// With one channel for grey and three for colour.
Shape imageShape(const Path& file);

/// Fills `pixels` with the image's middle, scaled to cover `shape`. What is transparent becomes white.
void readImage(const Path& file, const Shape& shape, std::span<std::uint8_t> pixels);

} // namespace paceline
