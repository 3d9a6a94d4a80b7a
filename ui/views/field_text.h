#pragma once

#include "comparison/factors.h"
#include "ui/charts/scale.h"

// How the fields of runs are named and written in tables and on axes.
namespace paceline {

QString fieldTitle(const std::string& name);
/// Tells apart the settings that have the same label.
QStringList fieldTitles(const Strings& names);
Unit fieldUnit(const std::string& name);
QString fieldText(const std::string& name, const FieldValue& value);
/// The same for one run's field. A script's accuracy is not taken for a fraction.
Unit fieldUnit(const std::string& name, const RunRecord& run);
QString fieldText(const std::string& name, const FieldValue& value, const RunRecord& run);

/// Numbers come before texts, and those before what is missing or NaN.
bool isMissing(const FieldValue& value);
bool comesBefore(const FieldValue& left, const FieldValue& right);

/// What sets a run apart in its study, other than its seed. Briefly, the values come without their labels.
QString variantText(const RunRecord& run, bool briefly = false);

/// Its name. One that its study has made of keys comes with their labels, and with `briefly` as variantText() does.
QString shownName(const RunRecord& run, bool briefly = false);

/// The results that any of the runs has, the main ones first.
std::vector<std::string> resultNames(const std::vector<const RunRecord*>& runs);

} // namespace paceline
