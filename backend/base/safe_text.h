#pragma once

#include <string>
#include <string_view>

// Users' text and paths may hold any bytes. These make them fit for where they are going.
namespace paceline {

/// What was typed or passed as an argument, as UTF-8, whatever the terminal's encoding.
std::string typedText(std::string_view bytes);

/// With a visible sign for whatever a terminal would act on, but for tabs and line ends.
std::string printable(std::string_view text);

/// A file: address, with %XX for all but the plainest bytes.
std::string fileUrl(std::string_view path);
/// For JSON and TOML, which hold only UTF-8: the path as it is, or else its fileUrl().
std::string storablePath(const std::string& path);
/// Undoes storablePath().
std::string storedPath(const std::string& text);

} // namespace paceline
