#include "data/prepare/leaks.h"

#include "data/table/labels.h"
#include "data/table/origin.h"
#include "data/table/row_hash.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <ranges>

namespace paceline {
namespace {

constexpr std::size_t fewestRowsToJudge = 20;

/// Rows from all over the table, in random order, and so few that a wide table takes no longer than a narrow one.
std::vector<RowIndex> rowsToJudgeBy(const Table& table) {
    const std::size_t count = std::min(table.rows(), std::clamp<std::size_t>(200'000 / table.shape.size(), 200, 5000));
    Random random(0, "rows to judge by");
    std::vector<RowIndex> rows;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t first = i * table.rows() / count;
        rows.push_back(static_cast<RowIndex>(first + random.below((i + 1) * table.rows() / count - first)));
    }
    random.shuffle(rows);
    return rows;
}

/// A missing cell is infinite, so that it sorts.
std::vector<float> cellsAt(const Table& table, std::size_t column, const std::vector<RowIndex>& rows) {
    std::vector<float> cells;
    cells.reserve(rows.size());
    for (const RowIndex row : rows) {
        const float cell = std::get<Table::Numbers>(table.cells)[row * table.columns.size() + column];
        cells.push_back(std::isnan(cell) ? HUGE_VALF : cell);
    }
    return cells;
}

std::vector<std::size_t> risingOrder(const std::vector<float>& values) {
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&values](std::size_t i) { return values[i]; });
    return order;
}

/// Whether each of a few values, or each range of them, goes with one class.
bool tellsClass(const std::vector<float>& cells, const std::vector<std::int32_t>& labels, std::size_t classes) {
    std::vector<std::size_t> counts(classes);
    std::ranges::for_each(labels, [&counts](std::int32_t label) { ++counts[label]; });
    const std::size_t others = labels.size() - std::ranges::max(counts);
    const std::size_t present = classes - std::ranges::count(counts, 0);
    const std::vector<std::size_t> order = risingOrder(cells);
    std::size_t values = 1;
    std::size_t changesWithin = 0;
    std::size_t changes = 0;
    for (std::size_t i = 1; i < order.size(); ++i) {
        const bool isTie = cells[order[i]] == cells[order[i - 1]];
        const std::size_t change = labels[order[i]] != labels[order[i - 1]] ? 1 : 0;
        values += isTie ? 0 : 1;
        changes += change;
        changesWithin += isTie ? change : 0;
    }
    // A row that does not fit makes two changes.
    const bool hasFewValues = 5 * values <= labels.size() && values <= 100 + present;
    return others >= 5 && 5 * present <= labels.size() && 50 * changesWithin <= others &&
           (hasFewValues || changes < present + others / 50);
}

/// Ties share the mean of their places.
std::vector<double> ranksOf(const std::vector<float>& values) {
    const std::vector<std::size_t> order = risingOrder(values);
    std::vector<double> ranks(values.size());
    for (std::size_t start = 0, end = 0; start < order.size(); start = end) {
        while (end < order.size() && values[order[end]] == values[order[start]]) {
            ++end;
        }
        for (std::size_t i = start; i < end; ++i) {
            ranks[order[i]] = (static_cast<double>(start + end) - static_cast<double>(order.size())) / 2;
        }
    }
    return ranks;
}

/// Whether it puts the rows in the order of their targets, as the same quantity in other units does.
bool tellsTarget(const std::vector<float>& cells, const std::vector<double>& targetRanks) {
    const std::vector<double> ranks = ranksOf(cells);
    const auto product = [](const auto& a, const auto& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    return std::abs(product(ranks, targetRanks)) >
           0.999 * std::sqrt(product(ranks, ranks) * product(targetRanks, targetRanks));
}

/// Where nearly all of a column's numbers lie.
struct UsualRange {
    explicit UsualRange(std::vector<float> values) {
        std::erase(values, HUGE_VALF);
        if (values.size() >= fewestRowsToJudge) {
            std::ranges::sort(values);
            const std::size_t trimmed = 1 + values.size() / 100;
            low = values[trimmed];
            high = values[values.size() - 1 - trimmed];
        }
    }

    /// About 20 deviations, were they normal.
    [[nodiscard]] bool isFar(float value) const {
        return high > low && std::max(value - high, low - value) > 4 * (high - low);
    }

    double low = 0;
    double high = 0;
};

/// The lowest and the highest of each of `width` columns.
struct ColumnExtremes {
    explicit ColumnExtremes(std::size_t width) : lowest(width, HUGE_VALF), highest(width, -HUGE_VALF) {}

    void add(const std::vector<float>& cells) {
        for (std::size_t start = 0; start < cells.size(); start += lowest.size()) {
            for (std::size_t i = 0; i < lowest.size(); ++i) {
                lowest[i] = std::min(lowest[i], cells[start + i]);
                highest[i] = std::max(highest[i], cells[start + i]);
            }
        }
    }

    std::vector<float> lowest;
    std::vector<float> highest;
};

/// Of the rows as they were read, whichever numbers their words have.
std::vector<std::uint64_t> hashesWithLabels(const Table& table) {
    std::vector<std::uint64_t> hashes =
        table.columns.empty() ? hashesOfRows(table) : std::vector<std::uint64_t>(table.rows());
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        std::vector<std::uint64_t> words;
        std::ranges::transform(table.columns[i].words, std::back_inserter(words), hashOfText);
        for (std::size_t row = 0; row < table.rows(); ++row) {
            const float cell = std::get<Table::Numbers>(table.cells)[row * table.columns.size() + i];
            const bool isWord = !words.empty() && !std::isnan(cell);
            hashes[row] = mixedHash(hashes[row], isWord ? words[static_cast<std::size_t>(cell)]
                                                        : std::bit_cast<std::uint32_t>(cell));
        }
    }
    for (std::size_t row = 0; row < table.rows(); ++row) {
        hashes[row] = mixedHash(hashes[row], table.isRegression() ? std::bit_cast<std::uint64_t>(table.targets[row])
                                                                  : table.labels[row]);
    }
    return hashes;
}

/// As floats, less `origin`. None if the table is no regression.
std::vector<float> targetsAt(const Table& table, const std::vector<RowIndex>& rows, double origin) {
    std::vector<float> targets(table.isRegression() ? rows.size() : 0);
    for (std::size_t i = 0; i < targets.size(); ++i) {
        targets[i] = static_cast<float>(table.targets[rows[i]] - origin);
    }
    return targets;
}

/// `known` is sorted.
std::size_t countAmong(const std::vector<std::uint64_t>& hashes, const std::vector<std::uint64_t>& known) {
    return std::ranges::count_if(
        hashes, [&known](std::uint64_t hash) { return hash != noGroup && std::ranges::binary_search(known, hash); });
}

} // namespace

void findTellingColumns(Source& source) {
    const Table& table = source.train;
    if (table.columns.size() < 2 || table.rows() < fewestRowsToJudge) {
        return;
    }
    const std::vector<RowIndex> rows = rowsToJudgeBy(table);
    std::vector<std::int32_t> labels;
    labels.reserve(rows.size());
    for (const RowIndex row : rows) {
        labels.push_back(table.labels[row]);
    }
    const std::vector<double> targetRanks = ranksOf(targetsAt(table, rows, originOf(table.targets, 1)));
    std::vector<std::string> names;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const std::vector<float> cells = cellsAt(table, i, rows);
        if (table.isRegression() ? tellsTarget(cells, targetRanks)
                                 : tellsClass(cells, labels, table.classNames.size())) {
            names.push_back(table.columns[i].name);
        }
    }
    noteNames(source.warnings,
              Text::tr("Each of these columns gives the label away by itself: %1. If it is not known at the time of a "
                       "prediction, add it to data.ignore."),
              names);
}

void findOutliers(Source& source) {
    const Table& table = source.train;
    if (table.columns.empty()) {
        return;
    }
    ColumnExtremes features(table.columns.size());
    ColumnExtremes labels(1);
    const double origin = originOf(table.targets, 1);
    for (const Table* own : source.tables()) {
        features.add(std::get<Table::Numbers>(own->cells));
        if (own->isRegression()) {
            const auto [lowest, highest] = std::ranges::minmax(own->targets);
            labels.add({static_cast<float>(lowest - origin), static_cast<float>(highest - origin)});
        }
    }
    std::vector<std::string> found;
    const auto check = [&found](const Column& column, const UsualRange& usual, float lowest, float highest) {
        for (const float value : {lowest, highest}) {
            if (usual.isFar(value)) {
                found.push_back(column.name + " = " +
                                (column.origin == 0 ? nameOfLabel(value) : formatValue(value + column.origin)));
            }
        }
    };
    const std::vector<RowIndex> rows = rowsToJudgeBy(table);
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        if (const Column& column = table.columns[i]; column.kind == Column::Kind::Numbers && !column.holdsDates) {
            check(column, UsualRange(cellsAt(table, i, rows)), features.lowest[i], features.highest[i]);
        }
    }
    if (table.isRegression()) {
        check({.name = source.trainingFormat.label, .origin = origin}, UsualRange(targetsAt(table, rows, origin)),
              labels.lowest[0], labels.highest[0]);
    }
    noteNames(table.isRegression() ? source.warnings : source.notes,
              Text::tr("These cells lie far outside the rest of their column, and can spoil the model and its scores: "
                       "%1. Correct them, or add them to data.missing."),
              found);
}

void findOverlap(Source& source, bool areCopiesNatural) {
    if (source.tables().size() == 1) {
        return;
    }
    std::vector<std::uint64_t> known = hashesWithLabels(source.train);
    std::vector<std::uint64_t> groups =
        source.trainingFormat.group.empty() ? std::vector<std::uint64_t>() : source.train.groups;
    std::ranges::sort(known);
    std::ranges::sort(groups);
    for (const Table* table : source.tables() | std::views::drop(1)) {
        const bool isTest = source.test && table == &*source.test;
        const std::size_t copies = countAmong(hashesWithLabels(*table), known);
        const bool isSame = copies == table->rows() && copies == source.train.rows();
        if (isSame || (!areCopiesNatural && 100 * copies > table->rows())) {
            source.warnings.push_back(
                (isTest ? Text::tr("%1 of the %2 test rows are training rows too, so their score is too good.")
                        : Text::tr("%1 of the %2 validation rows are training rows too, so their score is too good."))
                    .arg(copies)
                    .arg(table->rows()));
        } else if (const std::size_t shared = countAmong(table->groups, groups); shared > 0) {
            source.warnings.push_back(Text::tr("Held-out rows whose “%1” the training rows have too: %2.")
                                          .arg(source.trainingFormat.group)
                                          .arg(shared));
        }
    }
}

} // namespace paceline
