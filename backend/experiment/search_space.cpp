#include "experiment/search_space.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "experiment/method.h"
#include "experiment/parameters.h"
#include "experiment/schema.h"

#include <nlohmann/json.hpp>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace paceline {
namespace {

constexpr std::size_t mostDimensions = 20;
constexpr std::size_t longestSpaceText = 8192;

[[noreturn]] void refuseSpace(const Text& problem) {
    throw InputError(Text::tr("%1: %2").arg("tuning.space").arg(problem));
}

bool isNumeric(const Option& option) {
    return option.type == OptionType::Integer || option.type == OptionType::Real ||
           option.type == OptionType::Interval || option.type == OptionType::Parameter;
}

Json spaceTextAsJson(std::string_view text) {
    if (text.size() > longestSpaceText) {
        return {};
    }
    if (Json json = Json::parse(text, nullptr, false); !json.is_discarded()) {
        return json;
    }
    try {
        std::ostringstream stream;
        stream << toml::json_formatter(toml::parse("space = " + std::string(text)));
        return Json::parse(stream.str(), nullptr, false).value("space", Json());
    } catch (const std::exception&) {
        return {};
    }
}

Value valueOfChoice(const std::string& key, const std::string& json) {
    return optionFor(key).accept(parameterFromJson(Json::parse(json)), ".");
}

/// It is searched as the whole numbers that are the values' places in their list.
Dimension choiceIn(const Json& entry) {
    const Option& option = optionFor(entry["key"].get<std::string>());
    Dimension dimension{.key = option.key, .integer = true};
    for (const Json& value : entry["values"].is_array() ? entry["values"] : Json::array()) {
        valueOfChoice(option.key, dimension.values.emplace_back(toString(value)));
    }
    if (dimension.values.size() < 2 || entry.size() > 2) {
        refuseSpace(Text::tr("A choice for %1 needs a list of at least two values, and no range.").arg(option.key));
    }
    dimension.high = static_cast<double>(dimension.values.size() - 1);
    return dimension;
}

Dimension dimensionIn(const Json& entry) {
    const auto has = [&entry](const char* name, bool (Json::*isType)() const noexcept) {
        return entry.contains(name) && (entry[name].*isType)();
    };
    if (has("key", &Json::is_string) && entry.contains("values")) {
        return choiceIn(entry);
    }
    if (!has("key", &Json::is_string) || !has("low", &Json::is_number) || !has("high", &Json::is_number)) {
        refuseSpace(Text::tr("Each entry needs a key, and the numbers low and high or a list of values."));
    }
    const Option& option = optionFor(entry["key"].get<std::string>());
    for (const auto& [name, value] : entry.items()) {
        if (name != "key" && name != "low" && name != "high" &&
            !((name == "log" || name == "integer") && value.is_boolean())) {
            refuseSpace(
                Text::tr("“%1” is not expected for %2. An entry has key, low, high, and the flags log and integer.")
                    .arg(abbreviated(name))
                    .arg(option.key));
        }
    }
    if (!isNumeric(option)) {
        refuseSpace(Text::tr("%1 is not a number, so it has no range. List its values instead.").arg(option.key));
    }
    const Dimension dimension{option.key, entry["low"].get<double>(), entry["high"].get<double>(),
                              entry.value("log", false),
                              option.type == OptionType::Integer || entry.value("integer", false)};
    if (dimension.integer ? std::ceil(dimension.low) >= std::floor(dimension.high) : dimension.low >= dimension.high) {
        refuseSpace(Text::tr("The range of %1 is empty: low must be below high.").arg(option.key));
    }
    if (!option.range.contains(dimension.low) || !option.range.contains(dimension.high)) {
        refuseSpace(Text::tr("The range of %1 must be %2.").arg(option.key).arg(option.range.describe()));
    }
    if (dimension.log && dimension.low <= 0) {
        refuseSpace(Text::tr("The log range of %1 must start above 0.").arg(option.key));
    }
    return dimension;
}

/// The ends on the scale that is searched evenly. Each whole number gets the stretch that rounds to it.
std::pair<double, double> searchedEnds(const Dimension& dimension) {
    const double low = dimension.integer ? std::ceil(dimension.low) - 0.5 : dimension.low;
    const double high = dimension.integer ? std::floor(dimension.high) + 0.5 : dimension.high;
    return dimension.log ? std::pair(std::log(low), std::log(high)) : std::pair(low, high);
}

} // namespace

SearchSpace parseSearchSpace(std::string_view text) {
    const Json entries = spaceTextAsJson(text);
    if (!entries.is_array() || entries.empty() || entries.size() > mostDimensions) {
        refuseSpace(Text::tr("It must list 1 to %1 options, as in %2.")
                        .arg(mostDimensions)
                        .arg(R"([{ key = "optimizer.lr", low = 1e-4, high = 1.0, log = true }])"));
    }
    SearchSpace space;
    for (const Json& entry : entries) {
        const Dimension dimension = dimensionIn(entry);
        if (std::ranges::find(space, dimension.key, &Dimension::key) != space.end()) {
            refuseSpace(Text::tr("%1 is listed twice.").arg(dimension.key));
        }
        space.push_back(dimension);
    }
    return space;
}

std::string formatSearchSpace(const SearchSpace& space) {
    std::vector<std::string> entries;
    for (const auto& [key, low, high, log, integer, values] : space) {
        if (!values.empty()) {
            entries.push_back("{ key = " + toString(key) + ", values = [" + joined(values, ", ") + "] }");
            continue;
        }
        entries.push_back("{ key = " + toString(key) + ", low = " + formatValue(low) + ", high = " + formatValue(high) +
                          (log ? ", log = true" : "") + (integer ? ", integer = true" : "") + " }");
    }
    return "[" + joined(entries, ", ") + "]";
}

Json searchSpaceToJson(const SearchSpace& space) {
    Json json = Json::array();
    for (const auto& [key, low, high, log, integer, values] : space) {
        json.push_back(values.empty()
                           ? Json{{"key", key}, {"low", low}, {"high", high}, {"log", log}, {"integer", integer}}
                           : Json{{"key", key}, {"values", Json::parse("[" + joined(values, ",") + "]")}});
    }
    return json;
}

bool isTunable(const Option& option, const Experiment& experiment) {
    const auto startsWithAny = [&option](const std::vector<std::string_view>& prefixes) {
        return std::ranges::any_of(prefixes,
                                   [&option](std::string_view prefix) { return option.key.starts_with(prefix); });
    };
    // In a study, the rows that score a run must stay the same.
    const std::vector<std::string_view>& own = methodOf(experiment).tunes;
    const bool matters = !own.empty() ? startsWithAny(own)
                                      : option.key.find('.') != std::string::npos &&
                                            !startsWithAny({"study.", "tuning.", "data.validation"});
    // A method's own search takes only numbers.
    const bool isChoice = own.empty() && (option.type == OptionType::Choice || option.type == OptionType::Flag ||
                                          option.type == OptionType::IntegerList);
    return (isNumeric(option) || isChoice) && matters && experiment.applies(option.key);
}

Values valuesAt(const SearchSpace& space, std::span<const double> point) {
    Values values;
    for (std::size_t i = 0; i < space.size(); ++i) {
        const Dimension& dimension = space[i];
        const auto [low, high] = searchedEnds(dimension);
        const double value = dimension.log ? std::exp(std::lerp(low, high, point[i])) : std::lerp(low, high, point[i]);
        if (!dimension.values.empty()) {
            const auto place = std::lround(std::clamp(value, 0.0, dimension.high));
            values[dimension.key] = valueOfChoice(dimension.key, dimension.values[place]);
        } else if (dimension.integer) {
            values[dimension.key] =
                std::int64_t{std::llround(std::clamp(value, std::ceil(dimension.low), std::floor(dimension.high)))};
        } else {
            // Four digits are finer than any search, and can be read and typed.
            values[dimension.key] =
                std::clamp(parseReal(formatRounded(value, 4)).value_or(value), dimension.low, dimension.high);
        }
    }
    return values;
}

std::vector<double> pointOf(const SearchSpace& space, const Experiment& experiment) {
    std::vector<double> point;
    for (const Dimension& dimension : space) {
        const auto isChosen = [&](const std::string& json) {
            return valueOfChoice(dimension.key, json) == experiment.value(dimension.key);
        };
        const double value =
            dimension.values.empty()
                ? experiment.number(dimension.key)
                : static_cast<double>(std::ranges::find_if(dimension.values, isChosen) - dimension.values.begin());
        const auto [low, high] = searchedEnds(dimension);
        point.push_back(((dimension.log ? std::log(value) : value) - low) / (high - low));
    }
    return point;
}

Json valuesToJson(const Values& values) {
    Json json = Json::object();
    for (const auto& [key, value] : values) {
        const auto* whole = std::get_if<std::int64_t>(&value);
        const auto* real = std::get_if<double>(&value);
        json[key] = whole != nullptr ? Json(*whole) : (real != nullptr ? Json(*real) : Json(formatValue(value)));
    }
    return json;
}

} // namespace paceline
