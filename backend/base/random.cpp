#include "base/random.h"

#include <cmath>
#include <numbers>

namespace paceline {
namespace {

/// SplitMix64.
std::uint64_t mix(std::uint64_t value) {
    value += 0x9E3779B97F4A7C15ULL;
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
    return value ^ (value >> 31U);
}

} // namespace

Random::Random(std::uint64_t seed, std::string_view purpose, std::uint64_t client, std::uint64_t round) {
    std::uint64_t key = mix(seed);
    for (const char letter : purpose) {
        key = mix(key ^ static_cast<unsigned char>(letter));
    }
    key = mix(mix(key ^ client) ^ round);
    for (std::uint64_t& word : state_) {
        key = mix(key);
        word = key;
    }
}

double Random::normal() {
    // Box–Muller.
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

} // namespace paceline
