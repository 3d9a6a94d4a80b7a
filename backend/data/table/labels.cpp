#include "data/table/labels.h"

#include "base/numbers.h"
#include "base/sha256.h"
#include "base/spelling.h"
#include "data/table/origin.h"
#include "experiment/option.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace paceline {
namespace {

std::optional<double> finiteNumberIn(std::string_view word) {
    const auto number = parseReal(word);
    return number && std::abs(*number) <= std::numeric_limits<float>::max() ? number : std::nullopt;
}

/// Where each of `names` stands in `wanted`. A name that is there as it is spelt goes before a like one.
std::vector<std::int32_t> placesIn(const std::vector<std::string>& names, const std::vector<std::string>& wanted) {
    std::map<std::string_view, std::int32_t> exact;
    std::map<std::string, std::int32_t> alike;
    for (std::int32_t i = 0; i < std::ssize(wanted); ++i) {
        exact.emplace(wanted[i], i);
        alike.emplace(keyOfWord(wanted[i]), i);
    }
    std::vector<std::int32_t> places;
    places.reserve(names.size());
    for (const std::string& name : names) {
        places.push_back(exact.contains(name) ? exact.at(name) : alike.at(keyOfWord(name)));
    }
    return places;
}

/// False, and the table has no labels, if there are too many different values.
template <typename Number, typename Namer>
bool setClasses(Table& table, const std::vector<Number>& values, Namer nameOf) {
    std::map<Number, std::int32_t> classes;
    for (const Number value : values) {
        if (classes.try_emplace(value).second && classes.size() > mostClasses) {
            setNoLabels(table, values.size());
            return false;
        }
    }
    table.classNames.clear();
    for (auto& [value, index] : classes) {
        index = static_cast<std::int32_t>(table.classNames.size());
        table.classNames.push_back(nameOf(value));
    }
    table.labels.resize(values.size());
    std::ranges::transform(values, table.labels.begin(), [&classes](Number value) { return classes.at(value); });
    return true;
}

} // namespace

std::string keyOfWord(std::string_view word) {
    // 007 is a code, and so is a long run of digits, which a double would round.
    const bool isCode = word.size() >= 16 || (word.size() > 1 && word[0] == '0' && word[1] != '.');
    if (const auto number = isCode ? std::nullopt : finiteNumberIn(word)) {
        return formatValue(*number + 0.0);
    }
    word.remove_suffix(word.size() > 2 && word.ends_with('.') ? 1 : 0);
    std::string lower = lowercase(word);
    return word.size() > 2 || lower == "no" ? lower : std::string(word);
}

std::string naturalKey(std::string_view name) {
    constexpr std::size_t width = 20;
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
        key.append(end > at ? width - std::min(end - at, width) : 0, '0');
        key += name.substr(at, std::max<std::size_t>(end - at, 1));
        at = std::max(end, at + 1);
    }
    return key;
}

std::vector<std::string> sortedNames(const std::vector<std::string>& names) {
    std::map<std::tuple<double, std::string, std::string>, std::string> ordered;
    for (const std::string& name : names) {
        const std::string key = keyOfWord(name);
        ordered.emplace(std::tuple(finiteNumberIn(name).value_or(HUGE_VAL), naturalKey(key), key), name);
    }
    std::vector<std::string> result;
    result.reserve(ordered.size());
    for (auto& [key, name] : ordered) {
        result.push_back(std::move(name));
    }
    return result;
}

void renumber(std::vector<std::int32_t>& indices, std::vector<std::string>& names,
              const std::vector<std::string>& wanted) {
    const std::vector<std::int32_t> places = placesIn(names, wanted);
    for (std::int32_t& index : indices) {
        index = places[index];
    }
    names = wanted;
}

void renumberClasses(Table& table, const std::vector<std::string>& wanted) {
    if (table.classNames == wanted) {
        return;
    }
    if (table.isText) {
        const std::vector<std::int32_t> places = placesIn(table.classNames, wanted);
        for (float& cell : std::get<Table::Numbers>(table.cells)) {
            cell = static_cast<float>(places[static_cast<std::size_t>(cell)]);
        }
    }
    renumber(table.labels, table.classNames, wanted);
}

std::vector<std::string> extendedNames(std::vector<std::string> names, const std::vector<std::string>& more,
                                       bool isText) {
    const auto keyOf = [isText](const std::string& name) { return isText ? name : keyOfWord(name); };
    std::set<std::string> known;
    std::ranges::transform(names, std::inserter(known, known.end()), keyOf);
    std::ranges::copy_if(more, std::back_inserter(names),
                         [&](const std::string& name) { return known.insert(keyOf(name)).second; });
    return names;
}

void setNumberLabels(Table& table, const std::vector<float>& values) {
    if (!setClasses(table, values, nameOfLabel)) {
        table.targets.assign(values.begin(), values.end());
    }
}

void setExactLabels(Table& table, const std::vector<double>& values) {
    const auto nameOf = [](double value) {
        return value == std::floor(value) && std::abs(value) < 0x1p53 ? std::to_string(static_cast<std::int64_t>(value))
                                                                      : nameOfExactLabel(value);
    };
    const auto fitsFloat = [](double value) { return std::abs(value) <= 0x1p24 && static_cast<float>(value) == value; };
    if (std::ranges::all_of(values, fitsFloat)) {
        setNumberLabels(table, {values.begin(), values.end()});
    } else if (!setClasses(table, values, nameOf)) {
        table.targets = values;
    }
}

void setNoLabels(Table& table, std::size_t rows) {
    table.labels.assign(rows, 0);
    table.classNames = {""};
}

bool looksLikeMeasurements(const std::vector<std::string>& classNames, std::size_t rows) {
    std::vector<double> values;
    for (const std::string& name : classNames) {
        const auto number = finiteNumberIn(name);
        if (!number) {
            return false;
        }
        values.push_back(*number);
    }
    const std::size_t count = values.size();
    if (count <= 2) {
        return false;
    }
    if (std::ranges::any_of(values, [](double value) { return value != std::floor(value); })) {
        return true;
    }
    // Many classes are numbered from 0 or 1 with hardly a gap, and each has several rows.
    const auto [lowest, highest] = std::ranges::minmax(values);
    const bool areNumbered = lowest >= -1 && lowest <= 1 && highest - lowest < 1.1 * static_cast<double>(count);
    if (count <= 20) {
        return !areNumbered && count > 5 && 3 * count > 2 * rows;
    }
    return !areNumbered || rows < 2 * count;
}

const std::string* makeRegression(Table& table) {
    if (table.isRegression()) {
        return nullptr;
    }
    std::vector<double> values;
    for (const std::string& name : table.classNames) {
        const auto number = finiteNumberIn(name);
        if (!number) {
            return &name;
        }
        values.push_back(*number);
    }
    table.targets.resize(table.rows());
    std::ranges::transform(table.labels, table.targets.begin(),
                           [&values](std::int32_t label) { return values[label]; });
    setNoLabels(table, table.rows());
    return nullptr;
}

void hashTargets(Sha256& hash, const std::vector<double>& targets, bool withFloats) {
    const std::vector<float> floats(targets.begin(), targets.end());
    if (withFloats) {
        hash.addAll(floats);
    }
    if (!std::ranges::equal(floats, targets) && originOf(targets, 1) != 0) {
        hash.addAll(targets);
    }
}

void bandTargets(Table& table, double mean, double deviation) {
    std::vector<double> edges;
    for (int halves = -3; halves <= 3; ++halves) {
        edges.push_back(mean + halves * deviation / 2);
    }
    // Two digits of the deviation tell the bands apart, however large the mean.
    const int decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(deviation))), 0, 17);
    table.classNames = {"< " + formatFixed(edges.front(), decimals)};
    for (const double edge : edges) {
        table.classNames.push_back("≥ " + formatFixed(edge, decimals));
    }
    std::ranges::transform(table.targets, table.labels.begin(), [&edges](double target) {
        return static_cast<std::int32_t>(std::ranges::upper_bound(edges, target) - edges.begin());
    });
    // The lower edge of a skewed label's first band may be a value that it cannot take, such as a negative price.
    if (const auto lowest = std::ranges::min_element(table.labels);
        lowest != table.labels.end() && *lowest < std::ssize(edges)) {
        table.classNames[*lowest] = "< " + formatFixed(edges[*lowest], decimals);
    }
}

void noteNames(std::vector<Text>& notes, const Text& note, const std::vector<std::string>& names) {
    constexpr std::size_t mostShown = 12;
    std::vector<std::string> shown;
    for (const std::string& name : std::span(names).first(std::min(names.size(), mostShown))) {
        shown.push_back(abbreviated(name));
    }
    if (!names.empty()) {
        notes.push_back(note.arg(joined(shown, ", ") + (names.size() > mostShown ? ", …" : "")));
    }
}

} // namespace paceline
