#include "updates/compression/selection.h"

#include "base/vectorised.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace paceline {
namespace {

constexpr std::size_t fewEntries = 96;

/// The k-th largest, by counting: for a few numbers that beats a selection, whose branches cannot be predicted.
PACELINE_VECTORISED Magnitude kthOfFew(const Entries& entries, std::size_t k) {
    constexpr std::size_t lanes = 8;
    std::array<Magnitude, fewEntries + lanes> magnitudes; // Zeroing all of it would take a third of the time.
    std::ranges::transform(entries, magnitudes.begin(), [](Entry entry) { return magnitudeOf(entry.value); });
    std::fill_n(&magnitudes[entries.size()], lanes, 0);
    Magnitude kth = INT32_MAX;
    for (std::size_t start = 0; start < entries.size(); start += lanes) {
        std::array<std::int32_t, lanes> larger{};
        for (std::size_t other = 0; other < entries.size(); ++other) {
#pragma GCC unroll 1
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                larger[lane] += magnitudes[other] > magnitudes[start + lane] ? 1 : 0;
            }
        }
#pragma GCC unroll 1
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const Magnitude outside = larger[lane] < static_cast<std::int32_t>(k) ? 0 : INT32_MAX;
            kth = std::min(kth, magnitudes[start + lane] | outside);
        }
    }
    return kth;
}

Magnitude kthOf(std::vector<Magnitude> magnitudes, std::size_t k) {
    const auto kth = magnitudes.begin() + static_cast<std::ptrdiff_t>(k - 1);
    std::ranges::nth_element(magnitudes, kth, std::greater());
    return *kth;
}

Magnitude kthOfMany(const Entries& entries, std::size_t k) {
    std::vector<Magnitude> magnitudes(entries.size());
    std::ranges::transform(entries, magnitudes.begin(), [](Entry entry) { return magnitudeOf(entry.value); });
    return kthOf(std::move(magnitudes), k);
}

/// A magnitude that very probably has a few more than `k` values above it, judged from a sample.
Magnitude likelyFloor(std::span<const float> values, std::size_t k) {
    // Odd, so that it seldom keeps to one column of a matrix.
    const std::size_t stride = std::max<std::size_t>(values.size() / 8192, 8) | 1U;
    std::vector<Magnitude> sample;
    sample.reserve(values.size() / stride + 1);
    for (std::size_t i = 0; i < values.size(); i += stride) {
        sample.push_back(magnitudeOf(values[i]));
    }
    const double expected = static_cast<double>(k) / static_cast<double>(stride);
    const auto rank = static_cast<std::size_t>(expected + 4 * std::sqrt(expected) + 3);
    return rank > sample.size() ? smallestMagnitude : std::max(kthOf(std::move(sample), rank), smallestMagnitude);
}

PACELINE_VECTORISED Entries entriesFrom(std::span<const float> values, Magnitude floor) {
    constexpr std::uint32_t block = 32;
    Entries entries;
    std::uint32_t start = 0;
    for (; start + block <= values.size(); start += block) {
        const float* part = values.data() + start;
        std::uint32_t found = bitsWhere([=](std::uint32_t i) { return magnitudeOf(part[i]) >= floor; });
        for (; found != 0; found &= found - 1) {
            const std::uint32_t index = start + std::countr_zero(found);
            entries.push_back({index, values[index]});
        }
    }
    for (; start < values.size(); ++start) {
        if (magnitudeOf(values[start]) >= floor) {
            entries.push_back({start, values[start]});
        }
    }
    return entries;
}

} // namespace

Magnitude keepLargest(Entries& entries, std::size_t k) {
    if (entries.size() < k) {
        return 0;
    }
    const Magnitude kth = entries.size() <= fewEntries ? kthOfFew(entries, k) : kthOfMany(entries, k);
    auto tiesLeft = static_cast<std::ptrdiff_t>(k) -
                    std::ranges::count_if(entries, [kth](Entry entry) { return magnitudeOf(entry.value) > kth; });
    std::size_t kept = 0;
    for (const Entry entry : entries) {
        const Magnitude magnitude = magnitudeOf(entry.value);
        entries[kept] = entry;
        kept += magnitude > kth - (tiesLeft > 0 ? 1 : 0) ? 1 : 0;
        tiesLeft -= magnitude == kth ? 1 : 0;
    }
    entries.resize(kept);
    return kth;
}

Entries largestOf(std::span<const float> values, std::size_t k) {
    const Magnitude floor = likelyFloor(values, k);
    Entries entries = entriesFrom(values, floor);
    if (entries.size() < k && floor > smallestMagnitude) {
        entries = entriesFrom(values, smallestMagnitude);
    }
    keepLargest(entries, k);
    return entries;
}

void drawIndices(std::size_t k, std::size_t size, Random& random, Entries& entries) {
    entries.clear();
    if (k > size / 32) {
        // Selection sampling: each index is taken with the probability (still wanted) / (still to see).
        for (std::uint32_t i = 0; i < size; ++i) {
            if (random.below(size - i) < k - entries.size()) {
                entries.push_back({.index = i});
            }
        }
        return;
    }
    while (entries.size() < k) {
        const auto sorted = std::ssize(entries);
        while (entries.size() < k) {
            entries.push_back({.index = static_cast<std::uint32_t>(random.below(size))});
        }
        std::ranges::sort(entries.begin() + sorted, entries.end(), {}, &Entry::index);
        std::ranges::inplace_merge(entries, entries.begin() + sorted, {}, &Entry::index);
        entries.erase(std::ranges::unique(entries).begin(), entries.end());
    }
}

} // namespace paceline
