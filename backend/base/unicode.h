#pragma once

#include <string>
#include <string_view>

namespace paceline {

/// UTF-8 in the form NFC, in which a letter with an accent has one spelling.
std::string composed(std::string_view text);

} // namespace paceline
