#include "data/prepare/task.h"

#include "base/numbers.h"
#include "base/spelling.h"

#include <algorithm>
#include <utility>

namespace paceline {
namespace {

constexpr std::int32_t leftOut = -1;

/// Puts the classes that `key` names on `side`. False if it names none.
bool assignSide(const Experiment& experiment, std::string_view key, std::int32_t side,
                const std::vector<std::string>& classes, std::vector<std::int32_t>& sides) {
    const std::string list = experiment.text(key);
    const std::vector<std::string> names = namesIn(list);
    for (const std::string_view name : names) {
        // +1, 1 and 1.0 are one class.
        const auto found = std::ranges::find_if(classes, [name, number = parseReal(name)](const std::string& other) {
            return other == name || (number && number == parseReal(other));
        });
        if (found == classes.end()) {
            throw InputError(Text::tr("%1 names the class “%2”, but the classes are %3.")
                                 .arg(key)
                                 .arg(abbreviated(name))
                                 .arg(abbreviated(joined(classes, ", "))));
        }
        if (std::exchange(sides[found - classes.begin()], side) == 1 - side) {
            throw InputError(
                Text::tr("The class “%1” is in both data.positive_classes and data.negative_classes.").arg(*found));
        }
    }
    return !names.empty();
}

std::vector<std::string> namesOfSides(const std::vector<std::string>& classes, const std::vector<std::int32_t>& sides) {
    std::vector<std::string> names(2);
    for (std::size_t i = 0; i < classes.size(); ++i) {
        if (sides[i] != leftOut) {
            names[sides[i]] += (names[sides[i]].empty() ? "" : ", ") + classes[i];
        }
    }
    if (names[0].empty() || names[1].empty()) {
        throw InputError(Text::tr("data.positive_classes and data.negative_classes must each leave a class to the "
                                  "other, but one of them names every class."));
    }
    return names;
}

void relabel(Table& table, const std::vector<std::int32_t>& sides, const std::vector<std::string>& names) {
    std::vector<RowIndex> kept;
    for (RowIndex row = 0; row < table.rows(); ++row) {
        table.labels[row] = sides[table.labels[row]];
        if (table.labels[row] != leftOut) {
            kept.push_back(row);
        }
    }
    if (kept.size() < table.rows()) {
        table.keepRows(kept);
    }
    table.classNames = names;
}

} // namespace

void makeTwoClasses(Source& source, const Experiment& experiment) {
    const std::vector<std::string> classes = source.train.classNames;
    std::vector<std::int32_t> sides(classes.size(), leftOut);
    const bool hasPositive = assignSide(experiment, "data.positive_classes", 1, classes, sides);
    const bool hasNegative = assignSide(experiment, "data.negative_classes", 0, classes, sides);
    if (!hasPositive && !hasNegative) {
        return;
    }
    if (hasPositive != hasNegative) {
        std::ranges::replace(sides, leftOut, hasPositive ? 0 : 1);
    }
    const std::vector<std::string> names = namesOfSides(classes, sides);
    const std::size_t rowsBefore = source.train.rows();
    for (Table* table : source.tables()) {
        relabel(*table, sides, names);
    }
    source.notes.push_back(Text::tr("The classes were merged into two: positive (%1) and negative (%2).")
                               .arg(abbreviated(names[1]))
                               .arg(abbreviated(names[0])));
    if (source.train.rows() < rowsBefore) {
        source.notes.push_back(
            Text::tr("%1 training rows of other classes were left out.").arg(rowsBefore - source.train.rows()));
    }
}

} // namespace paceline
