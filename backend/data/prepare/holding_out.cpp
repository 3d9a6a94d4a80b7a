#include "data/prepare/holding_out.h"

#include "data/table/row_hash.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace paceline {
namespace {

/// Rows that stay together.
struct SplitUnit {
    std::size_t rows = 0;
    /// The mean of their targets, or of their classes' numbers.
    double label = 0;
    bool isTaken = false;
};

std::vector<SplitUnit> unitsOf(const Split& split, std::vector<std::uint32_t>& unitOfRow) {
    const Table& table = *split.table;
    std::vector<SplitUnit> units;
    std::unordered_map<std::uint64_t, std::uint32_t> byGroup;
    for (const RowIndex row : split.rows) {
        const std::uint64_t group = table.groups.empty() ? noGroup : table.groups[row];
        auto index = static_cast<std::uint32_t>(units.size());
        index = group == noGroup ? index : byGroup.try_emplace(group, index).first->second;
        SplitUnit& unit = index == units.size() ? units.emplace_back() : units[index];
        const double label = table.isRegression() ? table.targets[row] : table.labels[row];
        unit.label += (label - unit.label) / static_cast<double>(++unit.rows);
        unitOfRow.push_back(index);
    }
    return units;
}

/// Takes units at even steps, in the order of their labels and at random among equal ones. Returns their rows.
std::size_t takeEvenly(std::vector<SplitUnit*>& units, std::size_t count, Random& random) {
    random.shuffle(units);
    // With the labels beside them, the sort does not chase each pointer.
    std::vector<std::pair<double, SplitUnit*>> ordered;
    ordered.reserve(units.size());
    for (SplitUnit* unit : units) {
        ordered.emplace_back(unit->label, unit);
    }
    std::ranges::stable_sort(ordered, {}, &std::pair<double, SplitUnit*>::first);
    const std::uint64_t start = random.below(std::max<std::size_t>(units.size(), 1));
    std::size_t rows = 0;
    for (std::uint64_t i = 0; i < std::min(count, units.size()); ++i) {
        SplitUnit& unit = *ordered[(i * units.size() + start) / std::min(count, units.size())].second;
        unit.isTaken = true;
        rows += unit.rows;
    }
    return rows;
}

/// Those that may be held out: not all that a class has, and not so large as to be most of what is held out.
std::vector<SplitUnit*> candidatesAmong(std::vector<SplitUnit>& units, const Split& from, std::size_t count) {
    const Table& table = *from.table;
    std::vector<std::size_t> classRows(table.classNames.size());
    for (const RowIndex row : from.rows) {
        ++classRows[table.labels[row]];
    }
    std::vector<SplitUnit*> all;
    std::vector<SplitUnit*> fit;
    std::size_t fitRows = 0;
    for (SplitUnit& unit : units) {
        all.push_back(&unit);
        const bool isWholeClass = !table.isRegression() && unit.label == std::floor(unit.label) &&
                                  classRows[static_cast<std::size_t>(unit.label)] == unit.rows;
        if (!isWholeClass && unit.rows <= std::max<std::size_t>(count, 1)) {
            fit.push_back(&unit);
            fitRows += unit.rows;
        }
    }
    return 2 * fitRows > from.size() && fitRows > count ? fit : all;
}

} // namespace

bool areCopiesNatural(const Table& table) {
    constexpr std::int64_t widest = 64;
    constexpr std::size_t mostLookedAt = 2000;
    if (table.shape.size() > widest) {
        return false;
    }
    std::vector<float> cells(table.shape.size());
    std::vector<std::unordered_set<std::uint32_t>> values(cells.size());
    for (std::size_t row = 0; row < table.rows(); row += 1 + table.rows() / mostLookedAt) {
        table.copyRow(static_cast<RowIndex>(row), cells.data());
        for (std::size_t i = 0; i < cells.size(); ++i) {
            values[i].insert(std::bit_cast<std::uint32_t>(cells[i]));
        }
    }
    double combinations = 1;
    for (const auto& column : values) {
        combinations *= static_cast<double>(column.size());
    }
    return combinations <= 2 * static_cast<double>(table.rows());
}

std::size_t groupCopies(Table& table) {
    constexpr std::size_t fewestGroups = 10;
    std::vector<std::uint64_t> hashes = hashesOfRows(table);
    std::vector<std::uint64_t> sorted = hashes;
    std::ranges::sort(sorted);
    const auto distinct = static_cast<std::size_t>(std::ranges::unique(sorted).begin() - sorted.begin());
    if (distinct == table.rows() || distinct < fewestGroups) {
        return 0;
    }
    table.groups = std::move(hashes);
    return table.rows() - distinct;
}

Split holdOut(Split& from, std::size_t count, Random random) {
    Split taken{from.table, {}};
    std::vector<std::uint32_t> unitOfRow;
    std::vector<SplitUnit> units = count == 0 ? std::vector<SplitUnit>() : unitsOf(from, unitOfRow);
    if (units.size() < 2) {
        return taken;
    }
    std::vector<SplitUnit*> groups;
    std::vector<SplitUnit*> singles;
    std::size_t rows = 0;
    for (SplitUnit* unit : candidatesAmong(units, from, count)) {
        (unit->rows > 1 ? groups : singles).push_back(unit);
        rows += unit->rows;
    }
    // Each group has the same chance, whatever its size, and single rows then make up the count.
    const auto share =
        static_cast<std::size_t>(std::lround(static_cast<double>(groups.size() * count) / static_cast<double>(rows)));
    const std::size_t wanted = singles.empty() ? std::max<std::size_t>(std::min(share, units.size() - 1), 1) : share;
    const std::size_t inGroups = takeEvenly(groups, wanted, random);
    takeEvenly(singles, std::min(count - std::min(inGroups, count), units.size() - 1 - wanted), random);
    std::vector<RowIndex> kept;
    for (std::size_t i = 0; i < from.size(); ++i) {
        (units[unitOfRow[i]].isTaken ? taken.rows : kept).push_back(from.rows[i]);
    }
    from.rows = std::move(kept);
    return taken;
}

} // namespace paceline
