#include "data/io/image_file.h"

#include "data/io/image_metadata.h"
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
    bool isDeep = false;
    /// Both are empty if only the header was asked for.
    Table::Pixels pixels;
    Table::Numbers levels;
};

struct Wish {
    /// Null for the header alone.
    const Shape* shape = nullptr;
    bool isUpright = false;
    bool keepsDepth = false;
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

void readLevels(const Path& file, png_image& png, Image& image) {
    const std::int64_t channels = image.shape.channels;
    png.format = channels == 3 ? PNG_FORMAT_LINEAR_RGB_ALPHA : PNG_FORMAT_LINEAR_Y_ALPHA;
    std::vector<std::uint16_t> samples(image.shape.size() / channels * (channels + 1));
    if (png_image_finish_read(&png, nullptr, samples.data(), 0, nullptr) == 0) {
        throw damagedImage(file, png.message);
    }
    image.levels.reserve(image.shape.size());
    // The samples come multiplied by their alpha, so white is what that leaves.
    for (auto pixel = samples.begin(); pixel != samples.end(); pixel += channels + 1) {
        std::transform(
            pixel, pixel + channels, std::back_inserter(image.levels),
            [alpha = pixel[channels]](int sample) { return static_cast<float>(sample + 65535 - alpha) / 257; });
    }
}

Image decodePng(const Path& file, std::string_view bytes, const Wish& wish) {
    constexpr std::size_t placeOfDepth = 24;
    const Shape* wanted = wish.shape;
    const bool isDeep = bytes.size() > placeOfDepth && bytes[placeOfDepth] == 16;
    const std::string plain = isDeep && wish.keepsDepth ? withoutColourSpace(bytes) : "";
    bytes = plain.empty() ? bytes : plain;
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_image*)> cleanUp(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        throw damagedImage(file, png.message);
    }
    Image image{{png.height, png.width, (png.format & PNG_FORMAT_FLAG_COLOR) != 0 ? 3 : 1}, isDeep};
    checkImageSize(file, image.shape);
    if (wanted != nullptr && !plain.empty()) {
        image.shape.channels = wanted->channels;
        readLevels(file, png, image);
    } else if (wanted != nullptr) {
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

/// JPEG files have their inks inverted, as Photoshop began it.
Table::Pixels fromInks(const Table::Pixels& inks, std::int64_t channels) {
    Table::Pixels pixels;
    for (auto ink = inks.begin(); ink != inks.end(); ink += 4) {
        const auto light = [&ink](int channel) {
            return static_cast<std::uint8_t>((ink[channel] * ink[3] + 127) / 255);
        };
        if (channels == 3) {
            pixels.insert(pixels.end(), {light(0), light(1), light(2)});
        } else {
            pixels.push_back((299 * light(0) + 587 * light(1) + 114 * light(2) + 500) / 1000);
        }
    }
    return pixels;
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
        const int space = tj3Get(jpeg, TJPARAM_COLORSPACE);
        const bool hasInks = space == TJCS_CMYK || space == TJCS_YCCK;
        image.pixels.resize(image.shape.height * image.shape.width * (hasInks ? 4 : wanted->channels));
        check(tj3Decompress8(jpeg, data, bytes.size(), image.pixels.data(), 0,
                             hasInks ? TJPF_CMYK : (wanted->channels == 3 ? TJPF_RGB : TJPF_GRAY)));
        if (hasInks) {
            image.pixels = fromInks(image.pixels, wanted->channels);
        }
    }
    return image;
}

/// EXIF's orientations from 5 on swap rows and columns, and each mirrors the stored ones in its own way.
template <typename Sample>
void turnUpright(std::vector<Sample>& samples, const Shape& stored, int orientation) {
    const bool isSwapped = orientation >= 5;
    const bool mirrorsX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrorsY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    std::vector<Sample> upright(samples.size());
    for (std::int64_t pixel = 0; pixel < std::ssize(samples) / stored.channels; ++pixel) {
        const std::int64_t x = mirrorsX ? stored.width - 1 - pixel % stored.width : pixel % stored.width;
        const std::int64_t y = mirrorsY ? stored.height - 1 - pixel / stored.width : pixel / stored.width;
        const std::int64_t place = isSwapped ? x * stored.height + y : y * stored.width + x;
        std::copy_n(&samples[pixel * stored.channels], stored.channels, &upright[place * stored.channels]);
    }
    samples = std::move(upright);
}

Image decodeImage(const Path& file, const Wish& wish) {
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
    Image image = bytes.starts_with(pngSignature) ? decodePng(file, bytes, wish) : decodeJpeg(file, bytes, wish.shape);
    if (const int orientation = wish.isUpright ? orientationOf(bytes) : 1; orientation != 1) {
        turnUpright(image.pixels, image.shape, orientation);
        turnUpright(image.levels, image.shape, orientation);
        image.shape =
            orientation >= 5 ? Shape{image.shape.width, image.shape.height, image.shape.channels} : image.shape;
    }
    return image;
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

template <typename Sample>
void scaleToCover(const std::vector<Sample>& samples, const Shape& from, const Shape& shape, std::span<Sample> pixels) {
    if (from == shape) {
        std::ranges::copy(samples, pixels.begin());
        return;
    }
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
                        sum += yShare * xShare * samples[(y * from.width + x) * from.channels + channel];
                    }
                }
                *out++ = static_cast<Sample>(std::is_integral_v<Sample> ? std::round(std::min(sum, 255.0F)) : sum);
            }
        }
    }
}

} // namespace

bool looksLikeImage(std::string_view head) {
    return head.starts_with(pngSignature) || head.starts_with("\xFF\xD8\xFF");
}

ImageHeader imageHeader(const Path& file, bool isUpright) {
    const Image image = decodeImage(file, {.isUpright = isUpright});
    return {image.shape, image.isDeep};
}

void readImage(const Path& file, const Shape& shape, bool isUpright, std::span<std::uint8_t> pixels) {
    const Image image = decodeImage(file, {&shape, isUpright});
    scaleToCover(image.pixels, image.shape, shape, pixels);
}

void readImage(const Path& file, const Shape& shape, bool isUpright, std::span<float> pixels) {
    Image image = decodeImage(file, {&shape, isUpright, true});
    image.levels.insert(image.levels.end(), image.pixels.begin(), image.pixels.end());
    scaleToCover(image.levels, image.shape, shape, pixels);
}

} // namespace paceline
