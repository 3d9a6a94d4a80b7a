#include "methods/sparse_sgd/top_search.h"

#include "base/vectorised.h"
#include "updates/compression/selection.h"

#include <algorithm>

namespace paceline::sparse {
namespace {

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
    lowerUntil(floor_, [&] {
        gatherReaching(memory_, floor_, entries);
        return entries.size() >= k;
    });
    const bool tooMany = entries.size() > 2 * k + 4;
    const Magnitude kth = keepLargest(entries, k);
    if (tooMany) {
        floor_ += (kth - floor_) / 8;
    }
}

} // namespace paceline::sparse
