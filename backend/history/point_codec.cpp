#include "history/point_codec.h"

#include "core/error.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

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

std::uint64_t takeDifference(std::string_view& bytes) {
    std::uint64_t zigzag = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const std::uint64_t byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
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
    Counters counters{};
    while (!bytes.empty()) {
        for (std::uint64_t& counter : counters) {
            counter += takeDifference(bytes);
        }
        if (bytes.size() < sizeof(double)) {
            refuseDamaged();
        }
        const auto [step, totalSteps, microseconds, traffic] = std::bit_cast<std::array<std::int64_t, 4>>(counters);
        Point point{{step, totalSteps, static_cast<double>(microseconds) / 1e6, traffic}};
        std::memcpy(&point.value, bytes.data(), sizeof(double));
        bytes.remove_prefix(sizeof(double));
        points.push_back(point);
    }
    return points;
}

} // namespace paceline
