#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>

namespace paceline::workbook {

/// Little-endian. Throws std::out_of_range past the end.
template <typename Number>
Number numberAt(std::string_view bytes, std::size_t at) {
    Number number{};
    if (bytes.substr(at).size() < sizeof number) {
        throw std::out_of_range("A record is cut short.");
    }
    std::memcpy(&number, &bytes[at], sizeof number);
    return number;
}

/// The stream with this name in a compound file, as [MS-CFB] describes those. Throws std::out_of_range if the file is
/// damaged.
std::optional<std::string> streamIn(std::string_view file, std::string_view name);

} // namespace paceline::workbook
