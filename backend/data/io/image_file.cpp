#include "data/io/image_file.h"

#include "data/io/input_file.h"

#include <png.h>
#include <turbojpeg.h>

#include <algorithm>
#include <cmath>
#include <fstream>

namespace paceline {
namespace {

constexpr std::int64_t mostImagePixels = 100'000'000;
constexpr std::uintmax_t largestImageFile = std::uintmax_t{512} << 20U;
constexpr std::string_view pngSignature = "\x89PNG";

struct Image {
    Shape shape;
    /// Empty if only the header was asked for.
    Table::Pixels pixels;
};

InputError damagedImage(const Path& file, std::string_view reason) {
    return errorIn(file,
                   Text::tr("The image cannot be read (%1). Remove it, or save it again as PNG or JPEG.").arg(reason));
}

void checkImageSize(const Path& file, const Shape& shape) {
    if (shape.height < 1 || shape.width < 1 || shape.height * shape.width > mostImagePixels) {
        throw errorIn(file, Text::tr("An image may have from 1 to %1 pixels, but this one has %2.")
                                .arg(mostImagePixels)
                                .arg(shape.str()));
    }
}

Image decodePng(const Path& file, std::string_view bytes, const Shape* wanted) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_image*)> cleanUp(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        throw damagedImage(file, png.message);
    }
    Image image{{png.height, png.width, (png.format & PNG_FORMAT_FLAG_COLOR) != 0 ? 3 : 1}};
    checkImageSize(file, image.shape);
    if (wanted != nullptr) {
        image.shape.channels = wanted->channels;
        image.pixels.resize(image.shape.size());
        png.format = wanted->channels == 3 ? PNG_FORMAT_RGB : PNG_FORMAT_GRAY;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // Otherwise 16-bit values would be taken as linear light.
        const png_color white{255, 255, 255};
        if (png_image_finish_read(&png, &white, image.pixels.data(), 0, nullptr) == 0) {
            throw damagedImage(file, png.message);
        }
    }
    return image;
}

Image decodeJpeg(const Path& file, std::string_view bytes, const Shape* wanted) {
    const std::unique_ptr<void, void (*)(void*)> owner(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
    tjhandle jpeg = owner.get();
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    // Files from the web often have harmless faults, which are only warned of. One that is cut short is not harmless.
    const auto check = [&](int result) {
        const std::string_view reason = result == 0 ? "" : tj3GetErrorStr(jpeg);
        if (result != 0 && (tj3GetErrorCode(jpeg) == TJERR_FATAL || reason.find("remature end") != reason.npos)) {
            throw damagedImage(file, reason);
        }
    };
    tj3Set(jpeg, TJPARAM_SCANLIMIT, 500);
    check(tj3DecompressHeader(jpeg, data, bytes.size()));
    Image image{{tj3Get(jpeg, TJPARAM_JPEGHEIGHT), tj3Get(jpeg, TJPARAM_JPEGWIDTH),
                 tj3Get(jpeg, TJPARAM_COLORSPACE) == TJCS_GRAY ? 1 : 3}};
    checkImageSize(file, image.shape);
    if (wanted != nullptr) {
        // Decoding at a half, a quarter or an eighth of the size saves most of the work on a photograph.
        tjscalingfactor scale{1, 1};
        while (scale.denom < 8 && tj3Get(jpeg, TJPARAM_LOSSLESS) == 0 &&
               image.shape.height >= 4 * scale.denom * wanted->height &&
               image.shape.width >= 4 * scale.denom * wanted->width) {
            scale.denom *= 2;
        }
        check(tj3SetScalingFactor(jpeg, scale));
        image.shape = {TJSCALED(image.shape.height, scale), TJSCALED(image.shape.width, scale), wanted->channels};
        image.pixels.resize(image.shape.size());
        check(tj3Decompress8(jpeg, data, bytes.size(), image.pixels.data(), 0,
                             wanted->channels == 3 ? TJPF_RGB : TJPF_GRAY));
    }
    return image;
}

Image decodeImage(const Path& file, const Shape* wanted) {
    const std::uintmax_t size = std::filesystem::file_size(file);
    if (size > largestImageFile) {
        throw errorIn(file, Text::tr("The file is larger than the limit of %1 MiB.").arg(largestImageFile >> 20U));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw InputError(lastFileFailure(file));
    }
    if (!looksLikeImage(bytes)) {
        throw errorIn(file, Text::tr("This is neither a PNG nor a JPEG image. Remove it, or save it again as one."));
    }
    return bytes.starts_with(pngSignature) ? decodePng(file, bytes, wanted) : decodeJpeg(file, bytes, wanted);
}

/// The source pixels that one scaled pixel covers, along one axis, each with its share.
using Footprint = std::vector<std::pair<std::int64_t, float>>;

std::vector<Footprint> footprints(std::int64_t from, std::int64_t to, double step) {
    const double margin = (static_cast<double>(from) - static_cast<double>(to) * step) / 2;
    std::vector<Footprint> all(to);
    for (std::int64_t i = 0; i < to; ++i) {
        const double start = margin + static_cast<double>(i) * step;
        for (auto pixel = static_cast<std::int64_t>(start); static_cast<double>(pixel) < start + step; ++pixel) {
            const auto edge = static_cast<double>(pixel);
            const double covered = std::min(edge + 1, start + step) - std::max(edge, start);
            all[i].emplace_back(std::clamp<std::int64_t>(pixel, 0, from - 1), covered / step);
        }
    }
    return all;
}

void scaleToCover(const Image& image, const Shape& shape, std::span<std::uint8_t> pixels) {
    const Shape& from = image.shape;
    const double step = std::min(static_cast<double>(from.height) / static_cast<double>(shape.height),
                                 static_cast<double>(from.width) / static_cast<double>(shape.width));
    const std::vector<Footprint> columns = footprints(from.width, shape.width, step);
    auto out = pixels.begin();
    for (const Footprint& rows : footprints(from.height, shape.height, step)) {
        for (const Footprint& across : columns) {
            for (std::int64_t channel = 0; channel < shape.channels; ++channel) {
                float sum = 0;
                for (const auto& [y, yShare] : rows) {
                    for (const auto& [x, xShare] : across) {
                        sum += yShare * xShare * image.pixels[(y * from.width + x) * from.channels + channel];
                    }
                }
                *out++ = static_cast<std::uint8_t>(std::lround(std::min(sum, 255.0F)));
            }
        }
    }
}

} // namespace

bool looksLikeImage(std::string_view head) {
    return head.starts_with(pngSignature) || head.starts_with("\xFF\xD8\xFF");
}

Shape imageShape(const Path& file) {
    return decodeImage(file, nullptr).shape;
}

void readImage(const Path& file, const Shape& shape, std::span<std::uint8_t> pixels) {
    const Image image = decodeImage(file, &shape);
    if (image.shape == shape) {
        std::ranges::copy(image.pixels, pixels.begin());
    } else {
        scaleToCover(image, shape, pixels);
    }
}

} // namespace paceline
