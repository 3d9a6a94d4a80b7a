#include "base/safetensors.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/sha256.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <fstream>
#include <limits>

namespace paceline {
namespace {

using Metadata = std::map<std::string, std::string>;

/// The metadata has two numbers for each of up to 10⁸ features.
constexpr std::uint64_t largestTensorHeader = std::uint64_t{5} << 30U;

std::span<const std::byte> contentOf(const NamedTensor& tensor) {
    return tensor.type == "F32" ? std::as_bytes(std::span(tensor.values)) : std::as_bytes(std::span(tensor.bytes));
}

std::string sealOf(const std::vector<NamedTensor>& tensors, const Metadata& metadata) {
    Sha256 hash;
    for (const auto& [key, value] : metadata) {
        if (key != sealKey && key != "format") {
            hash.addAll(key);
            hash.addAll(value);
        }
    }
    for (const NamedTensor& tensor : tensors) {
        hash.addAll(tensor.name);
        hash.addAll(tensor.shape);
        hash.addAll(tensor.values);
    }
    return hash.hex();
}

float fromHalf(std::uint16_t bits) {
    const int exponent = bits >> 10U & 0x1FU;
    const auto fraction = static_cast<float>(bits & 0x3FFU);
    float magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
    if (exponent == 0x1F) {
        magnitude = fraction == 0 ? std::numeric_limits<float>::infinity() : std::numeric_limits<float>::quiet_NaN();
    }
    return (bits & 0x8000U) != 0 ? -magnitude : magnitude;
}

float fromBrainFloat(std::uint16_t bits) {
    return std::bit_cast<float>(std::uint32_t{bits} << 16U);
}

template <typename Stored, typename Convert>
std::vector<float> readAsFloats(std::istream& stream, std::uint64_t bytes, Convert convert) {
    std::vector<Stored> stored(bytes / sizeof(Stored));
    stream.read(reinterpret_cast<char*>(stored.data()), static_cast<std::streamsize>(stored.size() * sizeof(Stored)));
    std::vector<float> values(stored.size());
    std::ranges::transform(stored, values.begin(), convert);
    return values;
}

/// Throws std::exception on anything that does not add up.
Json parseTensorHeader(std::istream& stream, std::uint64_t fileSize) {
    std::uint64_t headerSize = 0;
    stream.read(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
    if (headerSize > largestTensorHeader || headerSize + sizeof headerSize > fileSize || stream.peek() != '{') {
        throw std::out_of_range("header");
    }
    std::string text(headerSize, '\0');
    stream.read(text.data(), static_cast<std::streamsize>(headerSize));
    return Json::parse(text);
}

std::vector<NamedTensor> parseSafetensors(std::istream& stream, std::uint64_t fileSize, Metadata& metadata) {
    const Json header = parseTensorHeader(stream, fileSize);
    if (header.contains("__metadata__") && header["__metadata__"].contains(sealKey)) {
        metadata = header["__metadata__"];
    }
    const auto dataStart = static_cast<std::uint64_t>(stream.tellg());
    std::uint64_t unclaimed = fileSize - dataStart;

    std::vector<NamedTensor> tensors;
    for (const auto& [name, entry] : header.items()) {
        const std::string type = name == "__metadata__" ? "" : entry.at("dtype").get<std::string>();
        if (type != "F64" && type != "F32" && type != "F16" && type != "BF16") {
            continue;
        }
        const auto [begin, end] = entry.at("data_offsets").get<std::pair<std::uint64_t, std::uint64_t>>();
        if (begin > end || end > fileSize - dataStart || end - begin > unclaimed) {
            throw std::out_of_range("offsets");
        }
        unclaimed -= end - begin;
        stream.seekg(static_cast<std::streamoff>(dataStart + begin));
        NamedTensor tensor{name, entry.at("shape").get<std::vector<std::int64_t>>(), {}};
        if (type == "F64") {
            tensor.values = readAsFloats<double>(stream, end - begin, [](double x) { return static_cast<float>(x); });
        } else if (type == "F32") {
            tensor.values = readAsFloats<float>(stream, end - begin, std::identity());
        } else {
            tensor.values = readAsFloats<std::uint16_t>(stream, end - begin, type == "F16" ? fromHalf : fromBrainFloat);
        }
        double count = 1;
        for (const std::int64_t size : tensor.shape) {
            count *= static_cast<double>(size);
        }
        if (count != static_cast<double>(tensor.values.size())) {
            throw std::out_of_range("shape");
        }
        tensors.push_back(std::move(tensor));
    }
    return tensors;
}

} // namespace

void writeSafetensors(const Path& path, const std::vector<NamedTensor>& tensors,
                      const std::map<std::string, std::string>& metadata) {
    Json header;
    header["__metadata__"] = metadata;
    header["__metadata__"]["format"] = "pt";
    std::size_t offset = 0;
    // The widest types go first, which aligns them all. A type's name ends in its bits, but for BOOL.
    std::vector<std::reference_wrapper<const NamedTensor>> ordered(tensors.begin(), tensors.end());
    std::ranges::stable_sort(ordered, std::greater(), [](const NamedTensor& tensor) {
        return parseInteger(tensor.type.substr(tensor.type.find_last_not_of("0123456789") + 1)).value_or(8);
    });
    for (const NamedTensor& tensor : ordered) {
        const std::size_t end = offset + contentOf(tensor).size();
        header[tensor.name] = {{"dtype", tensor.type}, {"shape", tensor.shape}, {"data_offsets", {offset, end}}};
        offset = end;
    }
    std::string text = toString(header);
    text.resize((text.size() + 7) / 8 * 8, ' '); // Aligns the data.
    const std::uint64_t size = text.size();

    AtomicFile file(path);
    file.write(std::as_bytes(std::span(&size, 1)));
    file.write(text);
    for (const NamedTensor& tensor : ordered) {
        file.write(contentOf(tensor));
    }
    file.commit();
}

void writeSealedSafetensors(const Path& path, const std::vector<NamedTensor>& tensors, Metadata metadata) {
    metadata[sealKey] = sealOf(tensors, metadata);
    writeSafetensors(path, tensors, metadata);
}

std::vector<NamedTensor> readSafetensors(const Path& path) {
    std::error_code code;
    const std::uint64_t size = std::filesystem::file_size(path, code);
    std::ifstream stream(path, std::ios::binary);
    if (code || !stream) {
        throw InputError(code ? fileFailure(path, code) : lastFileFailure(path));
    }
    stream.exceptions(std::ios::failbit | std::ios::badbit);
    std::vector<NamedTensor> tensors;
    Metadata sealed;
    try {
        tensors = parseSafetensors(stream, size, sealed);
    } catch (const std::exception&) {
        throw InputError(
            Text::tr("“%1” is not a safetensors file, or is cut short. In Python, "
                     "safetensors.torch.save_file(model.state_dict(), \"weights.safetensors\") writes one.")
                .arg(path.string()));
    }
    if (!sealed.empty() && sealed.at(sealKey) != sealOf(tensors, sealed)) {
        throw InputError(Text::tr("“%1” is damaged: it does not match its checksum.").arg(path.string()));
    }
    return tensors;
}

std::map<std::string, std::string> readSafetensorsMetadata(const Path& path) {
    std::ifstream stream(path, std::ios::binary);
    const Json header = parseTensorHeader(stream, std::filesystem::file_size(path));
    return header.value("__metadata__", std::map<std::string, std::string>());
}

} // namespace paceline
