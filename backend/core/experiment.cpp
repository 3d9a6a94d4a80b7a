#include "core/experiment.h"

#include "core/error.h"
#include "core/schema.h"
#include "core/spelling.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

Text checkFileExists(const Option& option, const std::string& value) {
    // Paths were made absolute when they were set; anything else is a built-in name.
    const Path path(value);
    std::error_code ignored;
    if (!path.is_absolute() || std::filesystem::exists(path, ignored)) {
        return {};
    }
    const Text builtIn = didYouMean(path.filename().string(), option.choiceNames());
    const Text problem =
        builtIn.empty() ? missingFile(path) : Text::tr("“%1” does not exist.").arg(value).then(builtIn);
    return Text::tr("%1: %2").arg(option.key).arg(problem);
}

void readTable(Experiment& experiment, const Json& table, const std::string& prefix) {
    for (const auto& [name, entry] : table.items()) {
        if (entry.is_object()) {
            readTable(experiment, entry, prefix + name + ".");
        } else if (!entry.is_null()) {
            experiment.set(prefix + name, entry.is_string() ? entry.get<std::string>() : toString(entry));
        }
    }
}

} // namespace

void Experiment::set(std::string_view key, const Value& value, const Path& base) {
    Value accepted = optionFor(key).accept(value, base);
    if (std::holds_alternative<std::monostate>(accepted)) {
        unset(key);
    } else {
        values_[std::string(key)] = std::move(accepted);
    }
}

void Experiment::assign(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(
            Text::tr("“%1” is not of the form KEY=VALUE, as in optimizer.lr=0.03.").arg(abbreviated(assignment)));
    }
    std::string_view text = trimmed(assignment.substr(equals + 1));
    // People copy values from experiment files, quotes and all.
    if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') &&
        text.find(text.front(), 1) == text.size() - 1) {
        text = text.substr(1, text.size() - 2);
    }
    set(trimmed(assignment.substr(0, equals)), std::string(text));
}

void Experiment::unset(std::string_view key) {
    values_.erase(std::string(key));
}

Value Experiment::value(std::string_view key) const {
    const auto found = values_.find(key);
    if (found != values_.end()) {
        return found->second;
    }
    const Option& option = optionFor(key);
    return option.accept(option.fallback(*this), ".");
}

bool Experiment::has(std::string_view key) const {
    return !std::holds_alternative<std::monostate>(value(key));
}

double Experiment::real(std::string_view key) const {
    const Value held = value(key);
    const auto* whole = std::get_if<std::int64_t>(&held);
    return whole != nullptr ? static_cast<double>(*whole) : std::get<double>(held);
}

bool Experiment::isOneOf(std::string_view key, std::initializer_list<std::string_view> names) const {
    return std::ranges::find(names, text(key)) != names.end();
}

bool Experiment::applies(std::string_view key) const {
    const Option& option = optionFor(key);
    return !option.applies || option.applies(*this);
}

std::vector<Objection> Experiment::objections() const {
    std::vector<Objection> result;
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if (!applies(option.key)) {
                continue;
            }
            Text objection = option.type == OptionType::File ? checkFileExists(option, text(option.key)) : Text();
            if (objection.empty() && option.check) {
                objection = option.check(*this);
            }
            if (!objection.empty()) {
                result.push_back({option.key, objection});
            }
        }
    }
    return result;
}

void Experiment::validate() const {
    if (const auto found = objections(); !found.empty()) {
        throw InputError(found.front().text);
    }
}

std::vector<Text> Experiment::notes() const {
    std::vector<Text> result;
    for (const auto& [key, unused] : values_) {
        if (!applies(key)) {
            result.push_back(Text::tr("%1 is ignored: it does not apply with these settings.").arg(key));
        }
    }
    return result;
}

Experiment Experiment::resolved() const {
    Experiment result;
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            if (applies(option.key) && has(option.key)) {
                result.values_[option.key] = value(option.key);
            }
        }
    }
    return result;
}

Json Experiment::toJson() const {
    Json json = Json::object();
    for (const Section& section : schema()) {
        for (const Option& option : section.options) {
            const auto found = values_.find(option.key);
            if (found == values_.end()) {
                continue;
            }
            Json& entry = section.name.empty() ? json[option.key]
                                               : json[section.name][option.key.substr(section.name.size() + 1)];
            std::visit(
                [&entry]<typename T>(const T& held) {
                    if constexpr (!std::is_same_v<T, std::monostate>) {
                        entry = held;
                    }
                },
                found->second);
            if (option.type == OptionType::Interval && entry[0] == entry[1]) {
                entry = Json(entry[0]);
            }
        }
    }
    return json;
}

Experiment Experiment::fromJson(const Json& json) {
    Experiment experiment;
    readTable(experiment, json, "");
    return experiment;
}

} // namespace paceline
