#include "methods/sparse_sgd/floor_scans.h"

#include "base/vectorised.h"

#include <algorithm>
#include <array>

namespace paceline::sparse {
namespace {

/// For each byte, the places of its set bits.
alignas(32) constexpr auto placesOfBits = [] {
    std::array<std::array<std::uint32_t, 8>, 256> places{};
    for (unsigned byte = 0; byte < places.size(); ++byte) {
        for (unsigned left = byte, count = 0; left != 0; left &= left - 1) {
            places[byte][count++] = std::countr_zero(left);
        }
    }
    return places;
}();

} // namespace

PACELINE_VECTORISED std::size_t countReaching(std::span<const Magnitude> magnitudes, Magnitude floor) {
    std::uint32_t count = 0;
    for (const Magnitude magnitude : magnitudes) {
        count += magnitude >= floor ? 1 : 0;
    }
    return count;
}

// No branch depends on the values, as none could be predicted.
PACELINE_VECTORISED std::size_t findPlaces(const Magnitude* values, std::uint32_t count, Magnitude floor, bool reach,
                                           std::uint32_t* __restrict places) {
    constexpr std::uint32_t block = placeMargin;
    const std::uint32_t flip = reach ? 0 : ~0U;
    std::size_t written = 0;
    for (std::uint32_t start = 0; start < count; start += block, values += block) {
        std::uint32_t found = bitsWhere([=](std::uint32_t i) { return values[i] >= floor; });
        found = (found ^ flip) & (~0U >> (block - std::min(count - start, block)));
        for (std::uint32_t first = 0; first < block; first += 8) {
            const std::uint8_t byte = found >> first;
            using Places [[gnu::vector_size(32)]] = std::uint32_t;
            Places own;
            std::memcpy(&own, &placesOfBits[byte], sizeof own);
            own += start + first;
            std::memcpy(places + written, &own, sizeof own);
            written += std::popcount(byte);
        }
    }
    return written;
}

} // namespace paceline::sparse
