#include "experiment/parameters.h"

#include "base/numbers.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "methods/script/description/command.h"

#include <nlohmann/json.hpp>

#include <mutex>

namespace paceline {

bool isParameter(std::string_view key) {
    return key.starts_with(parameterPrefix);
}

const Option* parameterOption(std::string_view key) {
    static std::mutex mutex;
    static std::map<std::string, Option, std::less<>> made;
    const std::string_view name = key.substr(parameterPrefix.size());
    if (name.empty() || name.size() > longestParameterName || hasControlCharacter(name)) {
        return nullptr;
    }
    const std::scoped_lock lock(mutex);
    if (const auto found = made.find(key); found != made.end()) {
        return &found->second;
    }
    return &(made[std::string(key)] = {.key = std::string(key),
                                       .label = Text::plain(name),
                                       .type = OptionType::Parameter,
                                       .applies = runsUserCode});
}

Values parametersOf(const Experiment& experiment) {
    Values parameters;
    for (const auto& [key, value] : experiment.given()) {
        if (isParameter(key)) {
            parameters[key.substr(parameterPrefix.size())] = value;
        }
    }
    return parameters;
}

Value typedParameter(std::string_view text) {
    if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front()) {
        return typedText(text.substr(1, text.size() - 2));
    }
    // JSON's numbers leave 007 and 0x10 the texts that they may be.
    const Json json = Json::parse(text, nullptr, false);
    const bool isTooLarge = json.is_number_float() && text.find_first_of(".eE") == std::string_view::npos;
    return json.is_boolean() || (json.is_number() && !isTooLarge) ? parameterFromJson(json) : typedText(text);
}

std::string parameterText(const Value& value) {
    const std::string text = formatValue(value);
    if (std::holds_alternative<double>(value)) {
        return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
    }
    return typedParameter(text) == value && trimmed(text) == text ? text : '"' + text + '"';
}

Value parameterFromJson(const Json& json) {
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    if (json.is_number_float()) {
        return json.get<double>();
    }
    if (const auto whole = json.is_number() ? parseInteger(toString(json)) : std::nullopt) {
        return *whole;
    }
    return json.is_string() ? json.get<std::string>() : toString(json);
}

} // namespace paceline
