#pragma once

#include "experiment/experiment.h"

#include <QString>

#include <optional>

namespace paceline {

/// The values that a study gives one option: a list, or a dimension to tune.
struct Variation {
    std::vector<Value> values;
    std::optional<Dimension> tuned;

    bool operator==(const Variation&) const = default;
};

bool canVary(const Option& option);

/// By key. That of the seed is study.seeds.
std::map<std::string, Variation> variationsOf(const Experiment& experiment);

/// An empty variation leaves the option alone again. Throws InputError.
Experiment withVariation(const Experiment& experiment, const std::string& key, const Variation& variation);

/// The present value, and for a number or a flag another.
std::vector<Value> suggestedValues(const Option& option, const Value& present);

/// `count` values from `low` to `high`, in equal steps or equal factors, rounded to what one would type.
/// Throws InputError.
std::vector<Value> valuesInRange(const Option& option, const Dimension& range, int count);

/// Between a list of values and its text in a field. Both follow the user's locale.
QString listText(const Option& option, const std::vector<Value>& values);
/// Throws InputError.
std::vector<Value> valuesInList(const Option& option, const QString& text);

} // namespace paceline
