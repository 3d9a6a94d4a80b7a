#pragma once

#include "base/vectorised.h"

#include <bit>
#include <cstdint>

// Activation functions in a form that vectorises, which the C library's do not. A NaN stays, so that divergence shows.
namespace paceline::direct {

/// eˣ = power · (1 + rest), to a few units in the last place of each.
struct Exponential {
    float power;
    float rest;

    [[nodiscard, gnu::always_inline]] float value() const { return power * rest + power; }
    [[nodiscard, gnu::always_inline]] float lessOne() const { return power * rest + (power - 1); }
};

/// From eˣ = 2ⁿ · eʳ, with Taylor's series for the small r.
[[gnu::always_inline]] inline Exponential exponentialOf(float x) {
    x = x > 80 ? 80 : x;
    x = x < -80 ? -80 : x;
    constexpr float rounder = 0x1.8p23F; // A sum with it has the nearest whole number in its lowest bits.
    const float rounded = x * 1.44269504F + rounder;
    const float n = rounded - rounder;
    // ln 2 in two parts, of which the first has an exact product with n.
    const float r = (x - n * 0x1.62p-1F) - n * 0x1.c85fdfp-10F;
    const float square = r * r;
    const float series = (1.0F / 2 + r * (1.0F / 6)) +
                         square * ((1.0F / 24 + r * (1.0F / 120)) + square * (1.0F / 720 + r * (1.0F / 5040)));
    const auto power = std::bit_cast<float>((std::bit_cast<std::uint32_t>(rounded) + 127U) << 23U);
    return {power, r + square * series};
}

[[gnu::always_inline]] inline float tanhOf(float x) {
    const float grown = exponentialOf(2 * x).lessOne();
    return grown / (grown + 2);
}

[[gnu::always_inline]] inline float sigmoidOf(float x) {
    return 1 / (exponentialOf(-x).value() + 1);
}

/// Takes slopes back through ReLU.
void cutSlopes(float* slopes, const float* outputs, std::int64_t count);

} // namespace paceline::direct
