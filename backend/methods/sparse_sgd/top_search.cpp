#include "methods/sparse_sgd/top_search.h"

#include "base/vectorised.h"
#include "updates/compression/selection.h"

#include <algorithm>

namespace paceline::sparse {
namespace {

/// Magnitudes grow by 2²³ for each doubling, so this is about 3%.
constexpr Magnitude firstDrop = 1 << 18;

PACELINE_VECTORISED void gatherReaching(const LazyMemory& memory, Magnitude floor, Entries& entries) {
    const float* stored = memory.stored().data();
    const float* seen = memory.seen().data();
    const float drift = memory.drift();
    entries.clear();
    const auto valueAt = [=](std::size_t i) { return stored[i] - drift * seen[i]; };
    forEachWhere(
        memory.stored().size(), [=](std::size_t i) { return magnitudeOf(valueAt(i)) >= floor; },
        [&](std::uint32_t i) { entries.push_back({i, valueAt(i)}); });
}

} // namespace

TopSearch::TopSearch(const LazyMemory& memory, bool sparseRows) : memory_(memory) {
    if (sparseRows) {
        watched_.emplace(memory);
    }
}

void TopSearch::find(const Example& addedRow, std::size_t k, Entries& entries) {
    if (watched_) {
        watched_->find(addedRow, k, entries);
        return;
    }
    gatherReaching(memory_, floor_, entries);
    for (std::int64_t drop = firstDrop; entries.size() < k && floor_ > smallestMagnitude; drop *= 2) {
        floor_ = static_cast<Magnitude>(std::max<std::int64_t>(floor_ - drop, smallestMagnitude));
        gatherReaching(memory_, floor_, entries);
    }
    const bool tooMany = entries.size() > 2 * k + 4;
    const Magnitude kth = keepLargest(entries, k);
    if (tooMany) {
        floor_ += (kth - floor_) / 8;
    }
}

} // namespace paceline::sparse
