#pragma once

#include "base/files.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace paceline {

/// Row-major, as PyTorch lays it out.
struct NamedTensor {
    std::string name;
    std::vector<std::int64_t> shape;
    std::vector<float> values;
    /// As safetensors names it. A tensor of any other type than F32 has `bytes` in place of `values`.
    std::string type = "F32";
    std::string bytes;
};

/// The most that Python's safetensors reads.
constexpr std::size_t largestPortableHeader = 100'000'000;
/// The entry of the metadata that has the checksum of a sealed file.
constexpr const char* sealKey = "paceline_sha256";

/// Writes atomically.
void writeSafetensors(const Path& path, const std::vector<NamedTensor>& tensors,
                      const std::map<std::string, std::string>& metadata = {});
/// With a checksum of the metadata and the 32-bit floats, for a run's own files.
void writeSealedSafetensors(const Path& path, const std::vector<NamedTensor>& tensors,
                            std::map<std::string, std::string> metadata);

/// The floating-point tensors of a file, of any precision. Throws InputError, naming the file, also if it is sealed and
/// has changed.
std::vector<NamedTensor> readSafetensors(const Path& path);

/// The metadata of a file that readSafetensors() accepts.
std::map<std::string, std::string> readSafetensorsMetadata(const Path& path);

} // namespace paceline
