#pragma once

#include "core/files.h"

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
};

/// Writes 32-bit floats, atomically.
void writeSafetensors(const Path& path, const std::vector<NamedTensor>& tensors,
                      const std::map<std::string, std::string>& metadata = {});

/// The floating-point tensors of a file, of any precision. Throws InputError, naming the file.
std::vector<NamedTensor> readSafetensors(const Path& path);

/// The metadata of a file that readSafetensors() accepts.
std::map<std::string, std::string> readSafetensorsMetadata(const Path& path);

} // namespace paceline
