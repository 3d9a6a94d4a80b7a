#pragma once

#include "base/snapshot.h"
#include "learning/models/layout.h"

namespace paceline {

/// Weights with one signed byte for each number of a matrix or kernel, after one float scale for each of its rows.
/// Biases and batch-norm values, which are few and sensitive, stay floats.
Bytes encodeInt8(const Layout& layout, std::span<const float> weights);
std::vector<float> decodeInt8(const Layout& layout, std::span<const std::byte> bytes);

} // namespace paceline
