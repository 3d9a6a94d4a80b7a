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
    /// Whether there is a [study] table; see core/study.h.
    [[nodiscard]] bool isStudy() const;
    [[nodiscard]] const std::vector<Variant>& variants() const { return variants_; }
    [[nodiscard]] const Grid& grid() const { return grid_; }

    [[nodiscard]] Value value(std::string_view key) const;
    /// False for an optional value that was left out.
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] bool flag(std::string_view key) const { return std::get<bool>(value(key)); }
    [[nodiscard]] std::int64_t integer(std::string_view key) const { return std::get<std::int64_t>(value(key)); }
    [[nodiscard]] double real(std::string_view key) const;
    [[nodiscard]] std::string text(std::string_view key) const { return formatValue(value(key)); }
    [[nodiscard]] Integers integers(std::string_view key) const { return std::get<Integers>(value(key)); }
    [[nodiscard]] Reals reals(std::string_view key) const { return std::get<Reals>(value(key)); }
    [[nodiscard]] SearchSpace space(std::string_view key) const { return std::get<SearchSpace>(value(key)); }
    [[nodiscard]] bool isOneOf(std::string_view key, std::initializer_list<std::string_view> names) const;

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
    Values values_;
    std::vector<Variant> variants_;
    Grid grid_;
};

} // namespace paceline
