#pragma once

#include <string>
#include <string_view>

namespace paceline {

/// Text as editors save it (UTF-8 or UTF-16, with or without a byte order mark; else Windows-1252) as plain UTF-8.
std::string toUtf8(std::string_view bytes);

} // namespace paceline
