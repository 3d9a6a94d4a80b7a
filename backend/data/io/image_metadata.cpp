#include "data/io/image_metadata.h"

#include <algorithm>

namespace paceline {
namespace {

/// 0 past the end.
std::size_t numberAt(std::string_view bytes, std::size_t at, std::size_t size, bool isBigEndian = true) {
    std::size_t number = 0;
    for (std::size_t i = 0; i < size && at + size <= bytes.size(); ++i) {
        number = number << 8U | static_cast<unsigned char>(bytes[at + (isBigEndian ? i : size - 1 - i)]);
    }
    return number;
}

/// `visit` gets each chunk's type, and all of the chunk.
template <typename Visitor>
void visitChunks(std::string_view png, Visitor visit) {
    for (std::size_t at = 8; at + 12 <= png.size(); at += 12 + numberAt(png, at, 4)) {
        visit(png.substr(at + 4, 4), png.substr(at, 12 + numberAt(png, at, 4)));
    }
}

std::string_view exifIn(std::string_view file) {
    constexpr std::string_view exifMark("Exif\0\0", 6);
    std::string_view exif;
    if (file.starts_with("\x89PNG")) {
        visitChunks(file, [&exif](std::string_view type, std::string_view chunk) {
            exif = type == "eXIf" ? chunk.substr(8) : exif;
        });
        return exif;
    }
    // The segments of a JPEG, up to its first scan.
    for (std::size_t at = 2; numberAt(file, at, 1) == 0xFF && numberAt(file, at, 2) != 0xFFDA && at + 4 <= file.size();
         at += 2 + numberAt(file, at + 2, 2)) {
        if (numberAt(file, at, 2) == 0xFFE1 && file.substr(at + 4).starts_with(exifMark)) {
            return file.substr(at + 4 + exifMark.size(), numberAt(file, at + 2, 2));
        }
    }
    return exif;
}

} // namespace

int orientationOf(std::string_view file) {
    constexpr std::size_t orientationTag = 0x112;
    constexpr std::size_t entrySize = 12;
    const std::string_view tiff = exifIn(file);
    const auto number = [tiff](std::size_t at, std::size_t size) {
        return numberAt(tiff, at, size, tiff.starts_with("MM"));
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
        if (const std::size_t entry = directory + 2 + i * entrySize; number(entry, 2) == orientationTag) {
            const auto orientation = static_cast<int>(number(entry + 8, 2));
            return orientation >= 1 && orientation <= 8 ? orientation : 1;
        }
    }
    return 1;
}

std::string withoutColourSpace(std::string_view png) {
    std::string plain(png.substr(0, 8));
    visitChunks(png, [&plain](std::string_view type, std::string_view chunk) {
        const bool isColourSpace =
            type == "gAMA" || type == "sRGB" || type == "iCCP" || type == "cHRM" || type == "cICP";
        plain += isColourSpace ? "" : chunk;
    });
    return plain;
}

} // namespace paceline
