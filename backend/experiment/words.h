#pragma once

#include "experiment/option.h"

// Lists of words, such as a command, as one line of text.
namespace paceline {

/// Reads a JSON list, or words with quotes and backslashes as a shell takes them. Nothing is expanded.
/// Throws InputError, naming `key`, if a quote is not closed.
Strings splitWords(std::string_view key, std::string_view text);
/// What splitWords() reads back.
std::string joinWords(const Strings& words);

} // namespace paceline
