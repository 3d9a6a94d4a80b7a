#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Numbers as files and commands spell them, whatever the locale.
namespace paceline {

/// The shortest spelling that reads back as the same double; `nan`, `inf` and `-inf` for the others.
std::string formatExact(double value);
void appendExact(std::string& out, double value);
std::string formatRounded(double value, int significantDigits);
std::string formatFixed(double value, int decimals);
/// As in 0:32 or 1:05:09.
std::string formatDuration(double seconds);

/// The whole of `text` must be the number.
std::optional<double> parseReal(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text);

} // namespace paceline
