#pragma once

#include "history/run_fields.h"

namespace paceline {

// What the user reads in place of the keys of settings and results, and of the names of choices.

/// Stands for the name of a run's variant, without the grid's values.
constexpr const char* namedVariantKey = "study.variants";

/// A script's own names are their own labels.
Text labelOfField(const std::string& name);

/// The same, with the section's title before a label that several of them have.
std::vector<Text> labelsOfFields(const Strings& names);

/// A dash for a value that is missing.
Text labelOfValue(const std::string& name, const FieldValue& value);

/// A value with as much of its field's label as it needs to stand alone, as in "FedAvg" and "Momentum = 0.9".
Text labelOfSetting(const std::string& name, const FieldValue& value);

/// With commas between them.
Text listOf(const std::vector<Text>& parts);

} // namespace paceline
