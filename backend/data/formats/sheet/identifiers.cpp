#include "data/formats/sheet/identifiers.h"

#include "base/spelling.h"
#include "data/formats/sheet/header.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace paceline::sheet {
namespace {

/// A measurement can count up too, so a column is spared if it is called as variables are: x, a, f1.
bool namesVariable(const std::string& key) {
    const std::string stem = key.substr(0, key.find_last_not_of("0123456789") + 1);
    return (stem.size() == 1 && key != "n" && key != "i") || stem.starts_with("feat") || (!stem.empty() && stem != key);
}

bool namesTime(const std::string& key) {
    static constexpr std::array words = {"time",   "date",   "year",  "month", "week", "day", "hour",
                                         "minute", "second", "epoch", "stamp", "jahr", "zeit"};
    return key == "age" || key == "ts" ||
           std::ranges::any_of(words, [&key](const char* word) { return key.find(word) != std::string::npos; });
}

/// By its last word, as in customer_id, CaseNo and "Sample code number".
bool namesIdentifier(const std::string& name) {
    static constexpr std::array words = {"id", "no", "nr", "number", "key", "index", "idx", "serial", "code"};
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    const std::string_view whole = std::string_view(name).substr(0, name.find_last_not_of(". ") + 1);
    std::size_t start = whole.size();
    while (start > 0 && isLower(whole[start - 1])) {
        --start;
    }
    // A capital begins the word, or it is all capitals.
    for (const bool isOne = start < whole.size(); start > 0 && isUpper(whole[start - 1]);) {
        if (--start; isOne) {
            break;
        }
    }
    return std::ranges::find(words, lowercase(whole.substr(start))) != words.end();
}

} // namespace

bool numbersRows(const WholeNumbers& column) {
    const std::string key = keyOfName(column.name);
    const bool isIndex = key == "id" || key == "index" || key == "idx" || key == "row" || key == "#" ||
                         key == "rowid" || key == "indexlevel0" || (column.isNameless && column.isFirst);
    const bool mayBeIndex = (column.isFirst && !namesVariable(key)) || key.ends_with("id") || key.starts_with("row") ||
                            key.starts_with("no") || key.starts_with("nr");
    const std::optional<double>& start = column.countsFrom;
    return isIndex || (start && (key.ends_with("id") || (mayBeIndex && (*start == 0 || *start == 1))));
}

bool mayIdentifyRows(const WholeNumbers& column) {
    const std::string key = keyOfName(column.name);
    return namesIdentifier(column.name) || key.ends_with("id") ||
           (column.isFirst && !namesVariable(key) && !namesTime(key));
}

bool identifiesRows(const WholeNumbers& column, std::vector<float> values, bool hasClasses) {
    constexpr std::size_t fewestValues = 20;
    std::erase_if(values, [](float value) { return std::isnan(value); });
    if (values.size() < fewestValues) {
        return false;
    }
    if (!namesIdentifier(column.name)) {
        return hasClasses && std::ranges::adjacent_find(values, std::greater_equal()) == values.end();
    }
    std::ranges::sort(values);
    return 10 * (std::ranges::unique(values).begin() - values.begin()) >= 9 * std::ssize(values);
}

} // namespace paceline::sheet
