#include "data/formats/sheet/label_spellings.h"

#include "base/numbers.h"
#include "data/formats/sheet/cells.h"
#include "data/table/labels.h"
#include "experiment/option.h"

#include <cmath>

namespace paceline::sheet {

void LabelSpellings::add(std::string_view cell, float value, bool decimalComma) {
    if (!isComplete()) {
        return;
    }
    auto known = byBytes_.find(cell);
    if (known == byBytes_.end()) {
        known = byBytes_.emplace(cell, names_.size()).first;
        const std::string word = tidyWord(cell);
        const std::optional<double> plain = parseReal(word);
        const std::optional<Numeral> numeral = parseNumeral(cell);
        if (plain && std::abs(*plain - value) <= 1e-6 * std::abs(*plain)) {
            names_.push_back(word);
        } else {
            names_.push_back(numeral ? formatValue(numeral->value(decimalComma)) : nameOfLabel(value));
            written_.emplace(names_.back(), word);
        }
    }
    labels_.push_back(known->second);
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
