#pragma once

#include "data/table/table.h"

#include <map>

namespace paceline::sheet {

/// Keeps labels that are numbers as they were written. A float would turn 40100101 into 40100100, and 01 into 1.
class LabelSpellings {
public:
    /// `value` is what the cell was read as.
    void add(std::string_view cell, float value, bool decimalComma);

    /// False if there were too many different ones to be classes.
    [[nodiscard]] bool isComplete() const { return names_.size() <= mostClasses; }
    /// Each row's label with all its digits, if they are not complete.
    [[nodiscard]] const std::vector<double>& values() const { return values_; }
    /// Gives the table its classes, each named by a plain number.
    void moveTo(Table& table);
    /// Renames those that were written with a comma or a unit. False if there are none.
    bool respell(Table& table) const;

private:
    std::map<std::string, std::int32_t, std::less<>> byBytes_;
    std::vector<std::string> names_;
    std::map<std::string, std::string> written_;
    std::vector<std::int32_t> labels_;
    std::vector<double> values_;
};

} // namespace paceline::sheet
