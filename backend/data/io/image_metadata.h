#pragma once

#include <string>
#include <string_view>

// What a PNG or JPEG file says beside its pixels.
namespace paceline {

/// EXIF's orientation, from 1 to 8; 1, which is upright, if the file has none.
int orientationOf(std::string_view file);

/// The PNG file without its gamma and colour space, by which libpng would convert 16-bit samples.
std::string withoutColourSpace(std::string_view png);

} // namespace paceline
