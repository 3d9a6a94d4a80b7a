#include "updates/compression/qsgd.h"

#include "base/vectorised.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace paceline {
namespace {

/// In doubles, where no square of a float overflows or vanishes.
PACELINE_VECTORISED double normOf(std::span<const float> values) {
    return std::sqrt(denseDot<double>(values.data(), values.data(), values.size()));
}

/// A number in [0, 1) for each index. Hashing, unlike a sequential generator, vectorises.
inline float noiseAt(std::uint32_t index, std::uint64_t key) {
    std::uint32_t bits = index * 0x9E3779B1U + static_cast<std::uint32_t>(key);
    bits = (bits ^ (bits >> 16U) ^ static_cast<std::uint32_t>(key >> 32U)) * 0x85EBCA6BU;
    bits = (bits ^ (bits >> 13U)) * 0xC2B2AE35U;
    return static_cast<float>(static_cast<std::int32_t>(bits >> 8U)) * 0x1p-24F;
}

PACELINE_VECTORISED Entries roundAtRandom(std::span<const float> values, float norm, float levels, std::uint64_t key) {
    constexpr std::uint32_t block = 32;
    Entries entries;
    std::array<float, block> last{};
    std::array<std::int32_t, block> steps{};
    for (std::uint32_t start = 0; start < values.size(); start += block) {
        const float* part = values.data() + start;
        if (start + block > values.size()) {
            std::ranges::copy(values.subspan(start), last.begin());
            part = last.data();
        }
        std::uint32_t found = 0;
        for (std::uint32_t i = 0; i < block; ++i) {
            const float exact = std::abs(part[i]) / norm * levels;
            const auto whole = static_cast<std::int32_t>(exact);
            steps[i] = whole + (noiseAt(start + i, key) < exact - static_cast<float>(whole) ? 1 : 0);
            found |= (steps[i] != 0 ? 1U : 0U) << i;
        }
        for (; found != 0; found &= found - 1) {
            const std::uint32_t i = std::countr_zero(found);
            entries.push_back({start + i, std::copysign(static_cast<float>(steps[i]), part[i])});
        }
    }
    return entries;
}

} // namespace

Quantised quantise(std::span<const float> update, int levels, Random& random) {
    Quantised result{.norm = static_cast<float>(normOf(update))};
    if (result.norm > 0 && std::isfinite(result.norm)) {
        result.steps = roundAtRandom(update, result.norm, static_cast<float>(levels), random.next());
    }
    return result;
}

} // namespace paceline
