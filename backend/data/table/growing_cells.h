#pragma once

#include "data/table/huge_pages.h"

#include <algorithm>
#include <deque>
#include <span>
#include <utility>

namespace paceline {

/// Collects cells whose number is known only at the end. A vector that doubles would need up to three times their
/// size; these blocks never move, and are freed as the final vector fills.
template <typename Cell>
class GrowingCells {
public:
    void append(std::span<const Cell> cells) {
        if (blocks_.empty() || blocks_.back().size() + cells.size() > blocks_.back().capacity()) {
            blocks_.emplace_back().reserve(std::max(cells.size(), size_ == 0 ? firstBlock : laterBlocks));
        }
        blocks_.back().insert(blocks_.back().end(), cells.begin(), cells.end());
        size_ += cells.size();
    }

    std::vector<Cell> drain() {
        std::vector<Cell> all;
        reserveOnHugePages(all, std::exchange(size_, 0));
        for (; !blocks_.empty(); blocks_.pop_front()) {
            all.insert(all.end(), blocks_.front().begin(), blocks_.front().end());
        }
        return all;
    }

private:
    static constexpr std::size_t firstBlock = (std::size_t{1} << 16U) / sizeof(Cell);
    /// Above the size from which the allocator gives freed memory straight back to the system.
    static constexpr std::size_t laterBlocks = (std::size_t{40} << 20U) / sizeof(Cell);

    std::deque<std::vector<Cell>> blocks_;
    std::size_t size_ = 0;
};

} // namespace paceline
