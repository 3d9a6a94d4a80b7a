#include "methods/sparse_sgd/watch_list.h"

#include "base/vectorised.h"
#include "updates/compression/selection.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace paceline::sparse {
namespace {

/// The most that a coordinate reaches between two drifts. Rounding keeps a line monotonic, so it is exact.
inline Magnitude reachOf(float stored, float seen, float drift, float limit) {
    return std::max(magnitudeOf(stored - drift * seen), magnitudeOf(stored - limit * seen));
}

PACELINE_VECTORISED void listReaching(const LazyMemory& memory, float limit, Magnitude floor,
                                      std::vector<std::uint32_t>& listed) {
    const float* stored = memory.stored().data();
    const float* seen = memory.seen().data();
    const float drift = memory.drift();
    listed.clear();
    forEachWhere(
        memory.stored().size(), [=](std::size_t i) { return reachOf(stored[i], seen[i], drift, limit) >= floor; },
        [&](std::uint32_t i) { listed.push_back(i); });
}

/// The places of those that reach `floor`, or of those that do not.
PACELINE_VECTORISED void findPlaces(const std::vector<Magnitude>& magnitudes, std::size_t count, Magnitude floor,
                                    bool reach, std::vector<std::uint32_t>& places) {
    const Magnitude* values = magnitudes.data();
    const Magnitude flip = reach ? 0 : -1;
    places.clear();
    forEachWhere(
        count, [=](std::size_t i) { return ((values[i] - floor) ^ flip) >= 0; },
        [&](std::uint32_t i) { places.push_back(i); });
}

PACELINE_VECTORISED void measureAll(const LazyMemory& memory, float limit, std::span<const std::uint32_t> indices,
                                    Magnitude* __restrict magnitudes, Magnitude* __restrict reaches) {
    const float* stored = memory.stored().data();
    const float* seen = memory.seen().data();
    const float drift = memory.drift();
    for (std::size_t i = 0; i < indices.size(); ++i) {
        magnitudes[i] = magnitudeOf(stored[indices[i]] - drift * seen[indices[i]]);
        reaches[i] = reachOf(stored[indices[i]], seen[indices[i]], drift, limit);
    }
}

PACELINE_VECTORISED std::size_t countReaching(std::span<const Magnitude> magnitudes, Magnitude floor) {
    std::uint32_t count = 0;
    for (const Magnitude magnitude : magnitudes) {
        count += magnitude >= floor ? 1 : 0;
    }
    return count;
}

/// A few are sorted by counting, as the branches of a comparison sort cannot be predicted.
PACELINE_VECTORISED void sortByIndex(Entries& entries) {
    constexpr std::size_t few = 32;
    if (entries.size() > few) {
        std::ranges::sort(entries, {}, &Entry::index);
        return;
    }
    std::array<std::int32_t, few> indices{};
    std::array<std::int32_t, few> places{};
    std::ranges::transform(entries, indices.begin(), &Entry::index);
    for (std::size_t other = 0; other < entries.size(); ++other) {
#pragma GCC unroll 1
        for (std::size_t i = 0; i < few; ++i) {
            places[i] += indices[other] < indices[i] ? 1 : 0;
        }
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        entries[places[i]].index = indices[i];
    }
}

} // namespace

void WatchList::measure(std::span<const std::uint32_t> indices) {
    magnitudes_.resize(std::max(magnitudes_.size(), indices.size() + LazyMemory::blockSize));
    reaches_.resize(magnitudes_.size());
    measureAll(memory_, limit_, indices, magnitudes_.data(), reaches_.data());
}

std::size_t WatchList::reaching(Magnitude floor) const {
    return countReaching({magnitudes_.data(), listed_.size()}, floor);
}

void WatchList::admit(const Example& row) {
    measure({row.columns, row.size});
    findPlaces(reaches_, row.size, floor_, true, places_);
    std::size_t count = listed_.size();
    listed_.resize(count + places_.size());
    for (const std::uint32_t place : places_) {
        listed_[count] = row.columns[place];
        count += 1 - std::exchange(isListed_[row.columns[place]], 1);
    }
    listed_.resize(count);
}

void WatchList::review() {
    reviewedSinceRebuilding_ += listed_.size();
    measure(listed_);
    findPlaces(reaches_, listed_.size(), floor_, false, places_);
    for (const std::uint32_t place : places_ | std::views::reverse) {
        isListed_[listed_[place]] = 0;
        magnitudes_[place] = magnitudes_[listed_.size() - 1];
        listed_[place] = listed_.back();
        listed_.pop_back();
    }
}

void WatchList::rebuild() {
    for (const std::uint32_t index : listed_) {
        isListed_[index] = 0;
    }
    limit_ = memory_.drift() * (1 + stepsToLimit_ / static_cast<float>(steps_));
    lowerUntil(floor_, [this] {
        listReaching(memory_, limit_, floor_, listed_);
        review();
        return reaching(floor_) >= wanted_ / 2;
    });
    for (const std::uint32_t index : listed_) {
        isListed_[index] = 1;
    }
    longest_ = 2 * wanted_;
    reviewedSinceRebuilding_ = 0;
}

Magnitude WatchList::cutFor(std::size_t count) const {
    const std::size_t most = count + count / 4 + 6;
    std::int64_t low = floor_;
    std::int64_t high = std::int64_t{INT32_MAX} + 1;
    // It gallops up from the floor, near which most of them lie, and then bisects.
    std::int64_t stride = 1 << 20;
    for (std::size_t above = listed_.size(); above > most && high - low > 1; stride *= 2) {
        stride = std::min(stride, (high - low) / 2);
        const std::int64_t middle = low + stride;
        if (const std::size_t found = reaching(static_cast<Magnitude>(middle)); found < count) {
            high = middle;
        } else {
            low = middle;
            above = found;
        }
    }
    return static_cast<Magnitude>(low);
}

void WatchList::find(const Example& addedRow, std::size_t k, Entries& entries) {
    ++steps_;
    wanted_ = std::max(wanted_, 4 * k + 24);
    if (memory_.drift() <= limit_) {
        admit(addedRow);
        review();
    } else {
        rebuild();
        // Those that only the drift will bring up are reviewed in vain until then.
        const auto early = static_cast<float>(listed_.size() - reaching(floor_));
        const bool isCheap = 8 * early * stepsToLimit_ < static_cast<float>(isListed_.size());
        stepsToLimit_ = std::clamp(stepsToLimit_ * (isCheap ? 1.5F : 0.7F), 1.0F, 1e6F);
    }
    if (floor_ > smallestMagnitude && reaching(floor_) < k) {
        wanted_ += reviewedSinceRebuilding_ < isListed_.size() / 32 ? wanted_ / 4 : 0;
        rebuild();
    }
    if (listed_.size() > longest_) {
        floor_ = cutFor(3 * wanted_ / 2);
        review();
        longest_ = std::max(listed_.size() + wanted_ / 2, 2 * wanted_);
    }
    findPlaces(magnitudes_, listed_.size(), cutFor(k), true, places_);
    entries.resize(places_.size());
    std::ranges::transform(places_, entries.begin(), [this](std::uint32_t place) { return Entry{listed_[place]}; });
    sortByIndex(entries);
    for (Entry& entry : entries) {
        entry.value = memory_.at(entry.index);
    }
    keepLargest(entries, k);
}

} // namespace paceline::sparse
