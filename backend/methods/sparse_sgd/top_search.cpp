#include "methods/sparse_sgd/top_search.h"

#include "base/vectorised.h"
#include "updates/compression/selection.h"

#include <algorithm>
#include <cmath>

namespace paceline::sparse {
namespace {

constexpr std::uint32_t searchBlock = LazyMemory::blockSize;

/// Magnitudes grow by 2²³ for each doubling, so these are about 3% and 0.01%.
constexpr Magnitude firstDrop = 1 << 18;
constexpr Magnitude roundingAllowance = 1 << 10;

/// Appends each stored − drift · seen of the blocks from `first` up to `end` whose magnitude reaches `floor`.
PACELINE_VECTORISED void gatherBlocks(const float* stored, const float* seen, float drift, Magnitude floor,
                                      std::size_t first, std::size_t end, Entries& entries) {
    for (std::size_t start = first * searchBlock; start < end * searchBlock; start += searchBlock) {
        std::uint32_t found = 0;
        for (std::uint32_t i = 0; i < searchBlock; ++i) {
            found |= (magnitudeOf(stored[start + i] - drift * seen[start + i]) >= floor ? 1U : 0U) << i;
        }
        for (; found != 0; found &= found - 1) {
            const std::uint32_t index = start + std::countr_zero(found);
            entries.push_back({index, stored[index] - drift * seen[index]});
        }
    }
}

PACELINE_VECTORISED void boundBlock(const float* stored, const float* seen, float drift, float& base, float& slope) {
    Magnitude largestValue = 0;
    Magnitude largestWeight = 0;
    for (std::uint32_t i = 0; i < searchBlock; ++i) {
        largestValue = std::max(largestValue, magnitudeOf(stored[i] - drift * seen[i]));
        largestWeight = std::max(largestWeight, magnitudeOf(seen[i]));
    }
    slope = -std::bit_cast<float>(largestWeight);
    base = std::bit_cast<float>(largestValue) + drift * slope;
}

} // namespace

TopSearch::TopSearch(const LazyMemory& memory, bool sparseRows) : memory_(memory) {
    if (sparseRows) {
        bases_.resize((memory.blocks() + searchBlock - 1) / searchBlock * searchBlock);
        slopes_.resize(bases_.size());
        for (std::uint32_t block = 0; block < memory.blocks(); ++block) {
            tighten(block);
        }
    }
}

void TopSearch::tighten(std::uint32_t block) {
    const std::size_t start = block * searchBlock;
    boundBlock(&memory_.stored()[start], &memory_.seen()[start], memory_.drift(), bases_[block], slopes_[block]);
}

void TopSearch::raiseBounds(const Example& row) {
    const float drift = memory_.drift();
    for (const std::uint32_t column : std::span(row.columns, row.size)) {
        const std::uint32_t block = column / searchBlock;
        bases_[block] = std::max(bases_[block], std::abs(memory_.at(column)) + drift * slopes_[block]);
    }
}

void TopSearch::gather(Entries& entries) {
    const float* stored = memory_.stored().data();
    const float* seen = memory_.seen().data();
    entries.clear();
    if (bases_.empty()) {
        gatherBlocks(stored, seen, memory_.drift(), floor_, 0, memory_.blocks(), entries);
        return;
    }
    opened_.clear();
    gatherBlocks(bases_.data(), slopes_.data(), memory_.drift(),
                 std::max(floor_ - roundingAllowance, smallestMagnitude), 0, bases_.size() / searchBlock, opened_);
    for (const Entry& block : opened_) {
        gatherBlocks(stored, seen, memory_.drift(), floor_, block.index, block.index + 1, entries);
    }
}

void TopSearch::find(const Example& addedRow, std::size_t k, Entries& entries) {
    if (!bases_.empty()) {
        // Every weight that the last step changed is in a block that it opened.
        for (const Entry& block : opened_) {
            tighten(block.index);
        }
        raiseBounds(addedRow);
    }
    gather(entries);
    for (std::int64_t drop = firstDrop; entries.size() < k && floor_ > smallestMagnitude; drop *= 2) {
        floor_ = static_cast<Magnitude>(std::max<std::int64_t>(floor_ - drop, smallestMagnitude));
        gather(entries);
    }
    const bool tooMany = entries.size() > 2 * k + 4;
    const Magnitude kth = keepLargest(entries, k);
    if (tooMany) {
        floor_ += (kth - floor_) / 8;
    }
}

} // namespace paceline::sparse
