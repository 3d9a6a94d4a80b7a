#pragma once

#include "experiment/option.h"

#include <QString>

// Between an option's value and its text in a field, where numbers follow the user's locale.
namespace paceline {

/// With every digit, and with no group separators.
QString fieldText(const Option& option, const Value& value);

/// Takes numbers with the locale's decimal sign or with a point. An empty text is no value.
/// Throws InputError if it is unsuitable, or could be read in two ways.
Value fieldValue(const Option& option, const QString& text);

} // namespace paceline
