#pragma once

#include "base/json.h"
#include "experiment/keys.h"

#include <algorithm>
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

using Values = std::map<std::string, Value, std::less<>>;

/// In a study: a name, and the values that it changes.
struct Variant {
    std::string name;
    Values values;

    bool operator==(const Variant&) const = default;
};

/// In a study: for each key, the values to try.
using Grid = std::map<std::string, std::vector<Value>, std::less<>>;

/// The settings of one run, or of a study's runs: the values that the user gave, over the defaults of the schema.
class Experiment {
public:
    /// Takes a value of the option's type, or its text as a string. A relative path is relative to `base`.
    /// Throws InputError for an unknown key or an unsuitable value.
    void set(std::string_view key, const Value& value, const Path& base = ".");
    /// Takes KEY=VALUE, as --set does. It holds for every run of a study, whatever the variants and the grid said.
    void assign(std::string_view assignment);
    void unset(std::string_view key);
    /// A copy in which `changes` are set.
    [[nodiscard]] Experiment with(const Values& changes) const;
    /// The values that were set, without the defaults.
    [[nodiscard]] const Values& given() const { return values_; }

    /// Values are taken as set() takes them. Both throw InputError.
    void addVariant(const Variant& variant, const Path& base = ".");
    void addGridAxis(std::string_view key, const std::vector<Value>& values, const Path& base = ".");
    /// Leaves the experiment that the study varies.
    void dropStudy();
    /// Whether there is a [study] table; see experiment/study.h.
    [[nodiscard]] bool isStudy() const;
    [[nodiscard]] const std::vector<Variant>& variants() const { return variants_; }
    [[nodiscard]] const Grid& grid() const { return grid_; }

    [[nodiscard]] Value value(std::string_view key) const;
    /// False for an optional value that was left out.
    [[nodiscard]] bool has(std::string_view key) const;
    template <typename T, OptionType kind>
    [[nodiscard]] T operator[](Key<T, kind> key) const {
        if constexpr (std::is_enum_v<T>) {
            return std::any_cast<T>(meaning(key));
        } else if constexpr (std::is_same_v<T, std::string>) {
            return text(key);
        } else {
            return std::get<T>(value(key));
        }
    }
    template <typename T, OptionType kind>
    [[nodiscard]] bool isOneOf(Key<T, kind> key, const std::vector<std::type_identity_t<T>>& values) const {
        return std::ranges::find(values, (*this)[key]) != values.end();
    }
    /// Of any option that holds numbers; of an interval, its low end.
    [[nodiscard]] double number(std::string_view key) const;
    /// As a user would type it.
    [[nodiscard]] std::string text(std::string_view key) const { return formatValue(value(key)); }

    [[nodiscard]] bool applies(std::string_view key) const;
    /// The keys that were set but apply to none of the experiment's runs.
    [[nodiscard]] std::vector<std::string> ignoredKeys() const;
    /// Missing files, and values that do not go together, in any of its runs.
    [[nodiscard]] std::vector<Objection> objections() const;
    /// Throws the first objection as an InputError.
    void validate() const;
    /// One note for each ignored key.
    [[nodiscard]] std::vector<Text> notes() const;
    /// With every option that applies spelt out and the others dropped, so that later defaults cannot change it.
    /// A study stays as it is: each of its runs has defaults of its own.
    [[nodiscard]] Experiment resolved() const;

    /// The given values, nested by table as in an experiment file.
    [[nodiscard]] Json toJson() const;
    static Experiment fromJson(const Json& json);

    bool operator==(const Experiment&) const = default;

private:
    [[nodiscard]] const std::any& meaning(std::string_view key) const;

    Values values_;
    std::vector<Variant> variants_;
    Grid grid_;
};

} // namespace paceline
