#pragma once

#include "experiment/option.h"

#include <QString>

// Between the values of a Dimension, each of which is JSON, and their text in a field.

namespace paceline {

/// With commas between them. A plain word has no quotes.
QString choicesText(const Strings& choices);
/// What choicesText() has written. Whatever is no JSON is a text.
Strings choicesIn(const QString& text);
std::string choiceOfText(const std::string& text);

} // namespace paceline
