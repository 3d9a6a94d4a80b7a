#pragma once

#include "base/text.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace paceline {

std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);
bool hasControlCharacter(std::string_view text);
/// For a command that is shown to the user.
std::string quotedForShell(std::string_view word);

/// `text` cut to a length that suits a message.
std::string abbreviated(std::string_view text);

/// The candidate that `word` is most likely a misspelling of, if any is close.
std::optional<std::string> closestMatch(std::string_view word, const std::vector<std::string>& candidates);
/// "Did you mean …?", or an empty text.
Text didYouMean(std::string_view word, const std::vector<std::string>& candidates);

} // namespace paceline
