#pragma once

#include "data/table/table.h"

#include <string_view>

// Quick hashes. Splits depend on them only through which are equal.
namespace paceline {

/// In Table::groups, a row that is on its own.
constexpr std::uint64_t noGroup = 0;

inline std::uint64_t mixedHash(std::uint64_t hash, std::uint64_t word) {
    const __uint128_t product = static_cast<__uint128_t>(hash ^ word ^ 0xA4093822299F31D0U) * 0x9E3779B97F4A7C15U;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
}

std::uint64_t hashOfText(std::string_view text);
/// Of each row's cells, without its label.
std::vector<std::uint64_t> hashesOfRows(const Table& table);

} // namespace paceline
