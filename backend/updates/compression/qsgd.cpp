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

inline std::int32_t stepsOf(float value, float norm, float levels, float noise) {
    const float exact = std::abs(value) / norm * levels;
    const auto whole = static_cast<std::int32_t>(exact);
    return whole + (noise < exact - static_cast<float>(whole) ? 1 : 0);
}

/// Returns the sum of ⌊log₂ steps⌋ over the values that stay, and marks those with a 1.
PACELINE_VECTORISED std::size_t roundInPlace(std::span<float> values, float norm, float levels, std::uint64_t key,
                                             std::uint8_t* __restrict stays) {
    std::uint32_t logarithms = 0;
    const auto size = static_cast<std::int32_t>(values.size());
    for (std::int32_t i = 0; i < size; ++i) {
        const std::int32_t steps = stepsOf(values[i], norm, levels, noiseAt(i, key));
        values[i] = norm * (std::copysign(static_cast<float>(steps), values[i]) / levels);
        logarithms += (std::bit_cast<std::uint32_t>(static_cast<float>(steps | 1)) >> 23U) - 127;
        stays[i] = steps != 0 ? 1 : 0;
    }
    return logarithms;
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
        std::uint32_t found = bitsWhere([&](std::uint32_t i) {
            steps[i] = stepsOf(part[i], norm, levels, noiseAt(start + i, key));
            return steps[i] != 0;
        });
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

std::size_t quantiseInPlace(std::span<float> update, int levels, Random& random) {
    const auto norm = static_cast<float>(normOf(update));
    std::vector<std::uint8_t> stays(update.size());
    if (norm > 0 && std::isfinite(norm)) {
        const std::size_t logarithms =
            roundInPlace(update, norm, static_cast<float>(levels), random.next(), stays.data());
        return lengthOfQuantised(stays, logarithms);
    }
    std::ranges::fill(update, 0.0F);
    update.front() = norm;
    return lengthOfQuantised(stays, 0);
}

} // namespace paceline
