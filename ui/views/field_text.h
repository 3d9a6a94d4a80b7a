#pragma once

#include "history/run_fields.h"
#include "ui/charts/scale.h"

// How the fields of runs are named and written in tables and on axes.
namespace paceline {

/// Results and settings go by their keys, as in a filter.
QString fieldTitle(const std::string& name);
Unit fieldUnit(const std::string& name);
QString fieldText(const std::string& name, const FieldValue& value);
/// The same for one run's field. A script's accuracy is not taken for a fraction.
Unit fieldUnit(const std::string& name, const RunRecord& run);
QString fieldText(const std::string& name, const FieldValue& value, const RunRecord& run);

/// Numbers come before texts, and those before what is missing or NaN.
bool isMissing(const FieldValue& value);
bool comesBefore(const FieldValue& left, const FieldValue& right);

/// The settings, other than the name, in which the runs are not all alike. Those that some runs merely lack come last.
std::vector<std::string> differingSettings(const std::vector<const RunRecord*>& runs);
/// The results that any of the runs has, the main ones first.
std::vector<std::string> resultNames(const std::vector<const RunRecord*>& runs);

} // namespace paceline
