#include "data/formats/sheet/label_spellings.h"

#include "base/numbers.h"
#include "data/formats/sheet/cells.h"
#include "data/table/labels.h"
#include "experiment/option.h"

#include <algorithm>
#include <cmath>

namespace paceline::sheet {

namespace {

/// Whether the plain reading of a cell is the one that its column gave it.
bool agreesWith(std::optional<double> plain, float value) {
    return plain && std::abs(*plain - value) <= 1e-6 * std::abs(*plain);
}

double exactValueOf(std::string_view cell, float value, bool decimalComma) {
    if (const std::optional<double> plain = parseReal(cell); agreesWith(plain, value)) {
        return *plain;
    }
    const std::optional<Numeral> numeral = parseNumeral(cell);
    return numeral ? numeral->value(decimalComma) : value;
}

} // namespace

void LabelSpellings::add(std::string_view cell, float value, bool decimalComma) {
    if (!isComplete()) {
        values_.push_back(exactValueOf(cell, value, decimalComma));
        return;
    }
    auto known = byBytes_.find(cell);
    if (known == byBytes_.end()) {
        known = byBytes_.emplace(cell, names_.size()).first;
        const std::string word = tidyWord(cell);
        if (agreesWith(parseReal(word), value)) {
            names_.push_back(word);
        } else {
            const std::optional<Numeral> numeral = parseNumeral(cell);
            names_.push_back(numeral ? formatValue(numeral->value(decimalComma)) : nameOfLabel(value));
            written_.emplace(names_.back(), word);
        }
    }
    labels_.push_back(known->second);
    if (!isComplete()) {
        std::ranges::transform(labels_, std::back_inserter(values_),
                               [this](std::int32_t label) { return parseReal(names_[label]).value_or(0); });
    }
}

void LabelSpellings::moveTo(Table& table) {
    table.labels = std::move(labels_);
    table.classNames = names_;
    renumberClasses(table, sortedNames(names_));
}

bool LabelSpellings::respell(Table& table) const {
    bool any = false;
    for (std::string& name : table.classNames) {
        if (const auto found = written_.find(name); found != written_.end()) {
            name = found->second;
            any = true;
        }
    }
    return any;
}

} // namespace paceline::sheet
