#pragma once

#include "base/text.h"

#include <QString>

// Values as the window shows them, in the user's language and locale.
namespace paceline {

/// With the labels of the form in place of the options' keys that a message names.
QString shown(const Text& text);
/// The same for a message that the command line has printed.
QString withLabels(const QString& message);
QString shownNumber(double value, int significantDigits = 4);
QString shownPercent(double fraction, int decimals);

/// A tooltip that shows `text` as it is, even if it looks like HTML.
QString plainToolTip(const QString& text);

} // namespace paceline
