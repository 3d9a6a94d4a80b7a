#pragma once

#include "base/files.h"
#include "base/text.h"

#include <any>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <variant>
#include <vector>

namespace paceline {

class Experiment;

using Integers = std::vector<std::int64_t>;
using Reals = std::vector<double>;
using Strings = std::vector<std::string>;

/// One option of a search space, with its range.
struct Dimension {
    std::string key;
    double low = 0;
    double high = 1;
    bool log = false;
    bool integer = false;
    /// If it is a choice, not a range: the values, each as JSON.
    Strings values;

    bool operator==(const Dimension&) const = default;
};
using SearchSpace = std::vector<Dimension>;

/// std::monostate is an optional value that was left out.
using Value =
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Integers, Reals, SearchSpace, Strings>;

enum class OptionType {
    Flag,
    Integer,
    Real,
    String,
    Choice,
    File,        ///< A file or folder that must exist, or one of the option's choices.
    IntegerList, ///< Held as Integers.
    Interval,    ///< One number or [low, high]. Held as two Reals.
    Space,       ///< Held as a SearchSpace.
    Folder,      ///< Where something is done. Unlike a File, it is not read.
    WordList,    ///< A list of strings, or one text that is split as a shell would. Held as Strings.
    Parameter,   ///< A number, a text or a flag, as it was given.
};

/// What all handles of options have in common.
struct AnyKey {
    std::string_view name;
    OptionType type = OptionType::Real;

    constexpr operator std::string_view() const { return name; }
};

/// The handle of an option whose value is read as a T, so that a wrong name or type does not compile.
template <typename T, OptionType kind>
struct Key : AnyKey {
    constexpr explicit Key(std::string_view key) : AnyKey{key, kind} {}
};

using FlagKey = Key<bool, OptionType::Flag>;
using IntegerKey = Key<std::int64_t, OptionType::Integer>;
using RealKey = Key<double, OptionType::Real>;
using StringKey = Key<std::string, OptionType::String>;
using FileKey = Key<std::string, OptionType::File>;
using IntegerListKey = Key<Integers, OptionType::IntegerList>;
using IntervalKey = Key<Reals, OptionType::Interval>;
using SpaceKey = Key<SearchSpace, OptionType::Space>;
using FolderKey = Key<std::string, OptionType::Folder>;
using WordListKey = Key<Strings, OptionType::WordList>;
/// T is the type of its choices' meanings, or std::string where they are the names in a registry.
template <typename T>
using ChoiceKey = Key<T, OptionType::Choice>;

/// Starts a File value that is on the host which runs the experiment, and so is neither checked here nor uploaded.
constexpr std::string_view onHostPrefix = "host:";

/// The numbers that an option accepts. For a list it applies to each element.
struct Range {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    bool excludesLow = false;
    bool excludesHigh = false;

    static Range atLeast(double bound) { return {.low = bound}; }
    static Range positive() { return {.low = 0, .excludesLow = true}; }
    static Range between(double from, double to) { return {.low = from, .high = to}; }
    /// [0, 1)
    static Range belowOne() { return {.low = 0, .high = 1, .excludesHigh = true}; }

    [[nodiscard]] bool contains(double value) const;
    /// As in "at least 0 and below 1".
    [[nodiscard]] Text describe() const;
};

struct Choice {
    std::string name;
    Text label;
    std::any meaning;
};

/// An option's default: a constant, or a function of the other options.
class Default {
public:
    using Function = std::function<Value(const Experiment&)>;

    Default() : Default(Value()) {}
    Default(const char* text) : Default(Value(std::string(text))) {}
    template <typename T>
    Default(T source) {
        if constexpr (std::is_invocable_v<T, const Experiment&>) {
            function_ = std::move(source);
        } else {
            function_ = [value = Value(std::move(source))](const Experiment&) { return value; };
        }
    }

    Value operator()(const Experiment& experiment) const { return function_(experiment); }

private:
    Function function_;
};

using Condition = std::function<bool(const Experiment&)>;

/// Everything about one key of an experiment. Forms, --set, validation and the reference page all come from this.
struct Option {
    AnyKey handle;
    std::string key{handle.name};
    Text label;
    Text help;
    OptionType type = handle.type;
    Range range;
    std::vector<Choice> choices;
    Default fallback;
    /// When it has any effect; always if empty.
    Condition applies;
    /// An objection that depends on other options, or an empty text. Asked only where the option applies.
    std::function<Text(const Experiment&)> check;
    /// Forms show the common options first.
    bool common = false;
    /// It decides what a checkpoint holds, so a branch cannot change it.
    bool shapesState = false;

    /// `value` in this option's own type. Throws InputError, naming the key, if it is unsuitable.
    [[nodiscard]] Value accept(const Value& value, const Path& base) const;
    [[nodiscard]] std::vector<std::string> choiceNames() const;
};

/// The elements of "[1, 2]", "1 2", "[[1, 2], [3]]" or a single value, each as a string.
std::vector<Value> splitList(std::string_view text);

/// As a user would type it after --set KEY=. Option::accept() reads it back from a string.
std::string formatValue(const Value& value);

} // namespace paceline
