#include "data/table/row_spool.h"

#include "data/table/huge_pages.h"

#include <algorithm>
#include <bit>

namespace paceline {
namespace {

constexpr std::uint32_t scattered = UINT32_MAX;
/// 64 MiB: above the size from which the allocator gives freed memory straight back to the system.
constexpr std::size_t spoolBlockWords = std::size_t{1} << 24U;

} // namespace

void RowSpool::add(std::span<const Cell> cells) {
    const auto isSet = [](Cell cell) { return cell.value != 0; };
    const std::uint32_t count = std::ranges::count_if(cells, isSet);
    const std::uint32_t reach = cells.empty() ? 0 : cells.back().index - cells.front().index + 1;
    const bool asRun = reach < 2 * count;
    const std::size_t words = 2 + (asRun ? reach : 2 * count);
    if (blocks_.empty() || blocks_.back().size() + words > blocks_.back().capacity()) {
        blocks_.emplace_back().reserve(std::max(words, spoolBlockWords));
    }
    std::vector<std::uint32_t>& block = blocks_.back();
    auto out = block.insert(block.end(), words, 0);
    *out++ = asRun ? reach : count;
    *out++ = asRun ? cells.front().index : scattered;
    for (const Cell cell : cells) {
        if (isSet(cell) && asRun) {
            out[cell.index - cells.front().index] = std::bit_cast<std::uint32_t>(cell.value);
        } else if (isSet(cell)) {
            *out++ = cell.index;
            *out++ = std::bit_cast<std::uint32_t>(cell.value);
        }
    }
    ++rows_;
    nonZeros_ += count;
    if (!cells.empty()) {
        lowestIndex_ = std::min<std::int64_t>(lowestIndex_, cells.front().index);
        highestIndex_ = std::max<std::int64_t>(highestIndex_, cells.back().index);
    }
}

template <typename Visitor>
void RowSpool::drainRows(Visitor visit) {
    std::vector<Cell> cells;
    for (; !blocks_.empty(); blocks_.pop_front()) {
        for (auto in = blocks_.front().cbegin(); in != blocks_.front().cend();) {
            cells.resize(*in++);
            const std::uint32_t first = *in++;
            for (std::uint32_t i = 0; i < cells.size(); ++i) {
                cells[i].index = first == scattered ? *in++ : first + i;
                cells[i].value = std::bit_cast<float>(*in++);
            }
            visit(cells);
        }
    }
}

Table::Numbers RowSpool::drainDense(std::uint32_t base, std::size_t width) {
    Table::Numbers numbers;
    reserveOnHugePages(numbers, rows_ * width); // Takes no memory until it is written.
    drainRows([&](const std::vector<Cell>& cells) {
        const auto row = numbers.insert(numbers.end(), width, 0);
        for (const Cell cell : cells) {
            row[cell.index - base] = cell.value;
        }
    });
    return numbers;
}

Table::Sparse RowSpool::drainSparse(std::uint32_t base) {
    Table::Sparse sparse;
    sparse.starts.reserve(rows_ + 1);
    reserveOnHugePages(sparse.columns, nonZeros_);
    reserveOnHugePages(sparse.values, nonZeros_);
    drainRows([&](const std::vector<Cell>& cells) {
        for (const Cell cell : cells) {
            if (cell.value != 0) {
                sparse.columns.push_back(cell.index - base);
                sparse.values.push_back(cell.value);
            }
        }
        sparse.starts.push_back(sparse.values.size());
    });
    return sparse;
}

Table::Cells RowSpool::drain(std::uint32_t base, std::size_t width) {
    if (rows_ * width <= 2 * nonZeros_) {
        return drainDense(base, width);
    }
    return drainSparse(base);
}

} // namespace paceline
