#include "methods/sparse_sgd/watch_list.h"

#include "base/vectorised.h"
#include "methods/sparse_sgd/floor_scans.h"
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

/// A few are sorted by counting, as the branches of a comparison sort cannot be predicted.
PACELINE_VECTORISED void sortByIndex(Entries& entries) {
    constexpr std::size_t few = 32;
    if (entries.size() > few) {
        std::ranges::sort(entries, {}, &Entry::index);
        return;
    }
    std::array<std::int32_t, few> indices{};
    std::ranges::transform(entries, indices.begin(), &Entry::index);
    std::array<std::int32_t, few> places{};
    constexpr std::size_t lanes = 8;
    for (std::size_t start = 0; start < entries.size(); start += lanes) {
        std::array<std::int32_t, lanes> smaller{};
        for (std::size_t other = 0; other < entries.size(); ++other) {
#pragma GCC unroll 1
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                smaller[lane] += indices[other] < indices[start + lane] ? 1 : 0;
            }
        }
        std::ranges::copy(smaller, &places[start]);
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        entries[places[i]].index = indices[i];
    }
}

} // namespace

void WatchList::measure(std::span<const std::uint32_t> indices) {
    magnitudes_.resize(std::max(magnitudes_.size(), indices.size() + placeMargin));
    reaches_.resize(magnitudes_.size());
    places_.resize(magnitudes_.size());
    measureAll(memory_, limit_, indices, magnitudes_.data(), reaches_.data());
}

std::span<const std::uint32_t> WatchList::placesIn(const std::vector<Magnitude>& values, std::size_t count,
                                                   Magnitude floor, bool reach) {
    return {places_.data(), findPlaces(values.data(), static_cast<std::uint32_t>(count), floor, reach, places_.data())};
}

std::size_t WatchList::reaching(Magnitude floor) const {
    return countReaching({magnitudes_.data(), listed_.size()}, floor);
}

void WatchList::admit(const Example& row) {
    measure({row.columns, row.size});
    const auto places = placesIn(reaches_, row.size, floor_, true);
    std::size_t count = listed_.size();
    listed_.resize(count + places.size());
    // A store of a byte could change any pointer that is not local.
    std::uint32_t* listed = listed_.data();
    std::uint8_t* isListed = isListed_.data();
    const std::uint32_t* columns = row.columns;
    for (const std::uint32_t place : places) {
        const std::uint32_t index = columns[place];
        listed[count] = index;
        count += 1 - std::exchange(isListed[index], 1);
    }
    listed_.resize(count);
}

void WatchList::review() {
    reviewedSinceRebuilding_ += listed_.size();
    measure(listed_);
    for (const std::uint32_t place : placesIn(reaches_, listed_.size(), floor_, false) | std::views::reverse) {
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

Magnitude WatchList::cutFor(std::size_t count, Magnitude guess) const {
    const std::size_t most = count + count / 4 + 6;
    std::int64_t low = floor_;
    std::int64_t high = std::int64_t{INT32_MAX} + 1;
    // It gallops away from the guess, and then bisects.
    std::int64_t middle = std::max<std::int64_t>(guess, low + 1);
    for (std::int64_t stride = 1 << 19; high - low > 1; stride = std::min(2 * stride, high - low)) {
        const std::size_t found = reaching(static_cast<Magnitude>(middle));
        (found < count ? high : low) = middle;
        if (found >= count && found <= most) {
            break;
        }
        const std::int64_t step = std::min(stride, (high - low) / 2);
        middle = found < count ? high - step : low + step;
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
    if (listed_.size() > longest_) {
        floor_ = cutFor(3 * wanted_ / 2, floor_);
        review();
        longest_ = std::max(listed_.size() + wanted_ / 2, 2 * wanted_);
    }
    cut_ = cutFor(k, cut_);
    auto places = placesIn(magnitudes_, listed_.size(), cut_, true);
    if (floor_ > smallestMagnitude && places.size() < k) {
        wanted_ += reviewedSinceRebuilding_ < isListed_.size() / 32 ? wanted_ / 4 : 0;
        rebuild();
        places = placesIn(magnitudes_, listed_.size(), cutFor(k, cut_), true);
    }
    entries.resize(places.size());
    std::ranges::transform(places, entries.begin(), [this](std::uint32_t place) { return Entry{listed_[place]}; });
    sortByIndex(entries);
    for (Entry& entry : entries) {
        entry.value = memory_.at(entry.index);
    }
    keepLargest(entries, k);
}

} // namespace paceline::sparse
