#include "base/safe_text.h"
#include "experiment/experiment.h"
#include "experiment/parameters.h"
#include "experiment/schema.h"
#include "experiment/search_space.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

Json jsonOf(std::string_view key, const Value& value) {
    Json json;
    std::visit(
        [&json]<typename T>(const T& held) {
            if constexpr (std::is_same_v<T, SearchSpace>) {
                json = searchSpaceToJson(held);
            } else if constexpr (std::is_same_v<T, std::string>) {
                json = storablePath(held);
            } else if constexpr (!std::is_same_v<T, std::monostate>) {
                json = held;
            }
        },
        value);
    if (json.is_null()) {
        return "";
    }
    return optionFor(key).type == OptionType::Interval && json[0] == json[1] ? json[0] : json;
}

/// As text, which the option then reads in its own type.
Value valueIn(std::string_view key, const Json& json) {
    if (isParameter(key)) {
        return parameterFromJson(json);
    }
    return json.is_string() ? json.get<std::string>() : toString(json);
}

void readStudyJson(Experiment& experiment, const Json& study) {
    for (const Json& entry : study.value("variants", Json::array())) {
        Variant variant{entry.at("name").get<std::string>(), {}};
        for (const auto& [key, value] : entry.items()) {
            variant.values[key] = valueIn(key, value);
        }
        variant.values.erase("name");
        experiment.addVariant(variant);
    }
    const Json grid = study.value("grid", Json::object());
    for (const auto& [key, list] : grid.items()) {
        std::vector<Value> values(list.size());
        std::ranges::transform(list, values.begin(), [&key](const Json& each) { return valueIn(key, each); });
        experiment.addGridAxis(key, values);
    }
}

void readJsonTable(Experiment& experiment, const Json& table, const std::string& prefix) {
    for (const auto& [name, entry] : table.items()) {
        const std::string key = prefix + name;
        if (key == "study.variants" || key == "study.grid" || entry.is_null()) {
            continue;
        }
        entry.is_object() ? readJsonTable(experiment, entry, key + ".") : experiment.set(key, valueIn(key, entry));
    }
}

} // namespace

Json Experiment::toJson() const {
    Json json = Json::object();
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if (const auto found = values_.find(option.key); found != values_.end()) {
                Json& entry = section.name.empty() ? json[option.key]
                                                   : json[section.name][option.key.substr(section.name.size() + 1)];
                entry = jsonOf(option.key, found->second);
            }
        }
    }
    for (const Option& option : retiredOptions()) {
        if (const auto found = values_.find(option.key); found != values_.end()) {
            const std::size_t dot = option.key.find('.');
            json[option.key.substr(0, dot)][option.key.substr(dot + 1)] = jsonOf(option.key, found->second);
        }
    }
    for (const auto& [name, value] : parametersOf(*this)) {
        json["params"][name] = jsonOf(std::string(parameterPrefix) + name, value);
    }
    for (const auto& [key, values] : grid_) {
        for (const Value& value : values) {
            json["study"]["grid"][key].push_back(jsonOf(key, value));
        }
    }
    for (const Variant& variant : variants_) {
        Json entry;
        entry["name"] = variant.name;
        for (const auto& [key, value] : variant.values) {
            entry[key] = jsonOf(key, value);
        }
        json["study"]["variants"].push_back(entry);
    }
    return json;
}

Experiment Experiment::fromJson(const Json& json) {
    Experiment experiment;
    readJsonTable(experiment, json, "");
    readStudyJson(experiment, json.value("study", Json::object()));
    return experiment;
}

} // namespace paceline
