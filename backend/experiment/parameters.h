#pragma once

#include "experiment/experiment.h"

// The [params] table, which is open: its names and types are the user's.
namespace paceline {

constexpr std::string_view parameterPrefix = "params.";
constexpr std::size_t longestParameterName = 200;

bool isParameter(std::string_view key);
/// Made when first asked for. Null if the name is empty or too long.
const Option* parameterOption(std::string_view key);
/// Those that were set, by their names without the prefix.
Values parametersOf(const Experiment& experiment);

/// What a typed text means: true, false, a number, or else text, which may be in quotes.
Value typedParameter(std::string_view text);
/// What typedParameter() reads back.
std::string parameterText(const Value& value);
/// A list or an object becomes its text.
Value parameterFromJson(const Json& json);

} // namespace paceline
