#pragma once

#include "tests/support/scratch.h"

namespace paceline::test {

/// The bytes of an IDX file of unsigned bytes.
std::string idxBytes(const std::vector<std::uint32_t>& sizes, const std::string& cells);

/// Writes a folder of noisy images of three classes, each with a bright band in its own place, and returns it.
/// Any model learns them within a few dozen steps.
Path writeBandImages(const Scratch& scratch, std::uint32_t rows = 300, std::uint32_t side = 16);

} // namespace paceline::test
