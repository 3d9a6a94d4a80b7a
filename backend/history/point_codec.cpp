#include "history/point_codec.h"

#include "base/error.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace paceline {
namespace {

static_assert(std::endian::native == std::endian::little, "stored values are little-endian");

/// Step, total steps, microseconds and bytes. Unsigned, so that differences wrap instead of overflowing.
using Counters = std::array<std::uint64_t, 4>;

[[noreturn]] void refuseDamaged() {
    throw Error(Text::tr("The history holds damaged points."));
}

void appendDifference(std::string& out, std::uint64_t difference) {
    std::uint64_t zigzag = (difference << 1U) ^ (0 - (difference >> 63U));
    for (; zigzag >= 0x80; zigzag >>= 7U) {
        out += static_cast<char>(zigzag | 0x80U);
    }
    out += static_cast<char>(zigzag);
}

[[gnu::always_inline]] inline std::uint64_t takeDifference(const char*& next, const char* end) {
    std::uint64_t zigzag = 0;
    for (unsigned shift = 0; shift < 64 && next != end; shift += 7) {
        const std::uint64_t byte = static_cast<unsigned char>(*next++);
        zigzag |= (byte & 0x7FU) << shift;
        if (byte < 0x80) {
            return (zigzag >> 1U) ^ (0 - (zigzag & 1U));
        }
    }
    refuseDamaged();
}

} // namespace

std::string encodePoints(std::span<const Point> points) {
    std::string out;
    out.reserve(points.size() * 14);
    Counters previous{};
    for (const auto& [at, value] : points) {
        const auto current = std::bit_cast<Counters>(
            std::array<std::int64_t, 4>{at.step, at.totalSteps, std::llround(at.seconds * 1e6), at.bytes});
        for (std::size_t i = 0; i < current.size(); ++i) {
            appendDifference(out, current[i] - previous[i]);
        }
        out.append(reinterpret_cast<const char*>(&value), sizeof value);
        previous = current;
    }
    return out;
}

std::vector<Point> decodePoints(std::string_view bytes) {
    std::vector<Point> points;
    points.reserve(bytes.size() / 12);
    // Apart, not as an array, so that they stay in registers.
    std::uint64_t step = 0;
    std::uint64_t totalSteps = 0;
    std::uint64_t microseconds = 0;
    std::uint64_t traffic = 0;
    const auto withSign = [](std::uint64_t counter) { return static_cast<std::int64_t>(counter); };
    for (const char *next = bytes.data(), *end = next + bytes.size(); next != end; next += sizeof(double)) {
        step += takeDifference(next, end);
        totalSteps += takeDifference(next, end);
        microseconds += takeDifference(next, end);
        traffic += takeDifference(next, end);
        if (std::cmp_less(end - next, sizeof(double))) {
            refuseDamaged();
        }
        Point& point = points.emplace_back();
        point.at = {withSign(step), withSign(totalSteps), static_cast<double>(withSign(microseconds)) / 1e6,
                    withSign(traffic)};
        std::memcpy(&point.value, next, sizeof(double));
    }
    return points;
}

} // namespace paceline
