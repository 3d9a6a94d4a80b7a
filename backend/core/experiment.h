#pragma once

#include "core/json.h"
#include "core/option.h"

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace paceline {

/// A reason why an experiment cannot start, and the option to change.
struct Objection {
    std::string key;
    Text text;
};

/// The settings of one run: the values that the user gave, over the defaults of the schema.
class Experiment {
public:
    using Values = std::map<std::string, Value, std::less<>>;

    /// Takes a value of the option's type, or its text as a string. A relative path is relative to `base`.
    /// Throws InputError for an unknown key or an unsuitable value.
    void set(std::string_view key, const Value& value, const Path& base = ".");
    /// Takes KEY=VALUE, as --set does.
    void assign(std::string_view assignment);
    void unset(std::string_view key);
    /// The values that were set, without the defaults.
    [[nodiscard]] const Values& given() const { return values_; }

    [[nodiscard]] Value value(std::string_view key) const;
    /// False for an optional value that was left out.
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key) const { return std::get<bool>(value(key)); }
    [[nodiscard]] std::int64_t integer(std::string_view key) const { return std::get<std::int64_t>(value(key)); }
    [[nodiscard]] double real(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key) const { return formatValue(value(key)); }
    [[nodiscard]] Integers integers(std::string_view key) const { return std::get<Integers>(value(key)); }
    [[nodiscard]] Reals reals(std::string_view key) const { return std::get<Reals>(value(key)); }
    [[nodiscard]] bool isOneOf(std::string_view key, std::initializer_list<std::string_view> names) const;

    [[nodiscard]] bool applies(std::string_view key) const;
    /// Missing files, and values that do not go together.
    [[nodiscard]] std::vector<Objection> objections() const;
    /// Throws the first objection as an InputError.
    void validate() const;
    /// One note for each value that was set but does not apply.
    [[nodiscard]] std::vector<Text> notes() const;
    /// With every option that applies spelt out and the others dropped, so that later defaults cannot change it.
    [[nodiscard]] Experiment resolved() const;

    /// The given values, nested by table as in an experiment file.
    [[nodiscard]] Json toJson() const;
    static Experiment fromJson(const Json& json);

    bool operator==(const Experiment&) const = default;

private:
    Values values_;
};

} // namespace paceline
