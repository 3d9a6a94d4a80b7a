#pragma once

#include "base/files.h"
#include "data/table/table.h"

// PNG and JPEG files. Every failure is an InputError that names the file.
namespace paceline {

bool looksLikeImage(std::string_view head);

struct ImageHeader {
    /// With one channel for grey and three for colour.
    Shape shape;
    /// It has 16 bits a sample.
    bool isDeep = false;
};

/// If `isUpright`, of the image as its EXIF orientation turns it.
ImageHeader imageHeader(const Path& file, bool isUpright);

/// Fills `pixels` with the image's middle, scaled to cover `shape`. What is transparent becomes white.
void readImage(const Path& file, const Shape& shape, bool isUpright, std::span<std::uint8_t> pixels);
/// The same from 0 to 255, with the fractions that 16 bits have.
void readImage(const Path& file, const Shape& shape, bool isUpright, std::span<float> pixels);

} // namespace paceline
