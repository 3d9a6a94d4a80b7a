#include "base/safe_text.h"

#include "base/encoding.h"
#include "base/json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

namespace paceline {
namespace {

constexpr std::string_view fileScheme = "file:";

/// With U+FFFD for each byte that is not UTF-8.
std::string withReplacements(std::string_view bytes) {
    return isUtf8(bytes) ? std::string(bytes) : Json::parse(toString(Json(bytes))).get<std::string>();
}

} // namespace

std::string typedText(std::string_view bytes) {
    // Windows-1252 lacks these five.
    const bool isWindows = bytes.find_first_of("\x81\x8D\x8F\x90\x9D") == std::string_view::npos;
    return isUtf8(bytes) ? std::string(bytes) : toUtf8(bytes, isWindows ? "windows-1252" : "ISO-8859-1");
}

std::string printable(std::string_view text) {
    const std::string valid = withReplacements(text);
    std::string result;
    for (std::size_t i = 0; i < valid.size(); ++i) {
        const auto byte = static_cast<unsigned char>(valid[i]);
        const auto next = static_cast<unsigned char>(valid[i + 1]);
        if (byte == 0xC2 && next < 0xA0) { // U+0080 to U+009F, which Unicode has no pictures of.
            result += "\uFFFD";
            ++i;
        } else if (byte == 0x7F || (byte < ' ' && byte != '\n' && byte != '\t' && (byte != '\r' || next != '\n'))) {
            result += "\xE2\x90"; // The control pictures, from U+2400.
            result += static_cast<char>(0x80 + std::min<int>(byte, 0x21));
        } else {
            result += valid[i];
        }
    }
    return result;
}

std::string fileUrl(std::string_view path) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string url(fileScheme);
    for (const unsigned char byte : path) {
        if (byte >= 0x7F || byte <= ' ' || byte == '%' || byte == '?' || byte == '#') {
            url += {'%', digits[byte >> 4U], digits[byte & 15U]};
        } else {
            url += static_cast<char>(byte);
        }
    }
    return url;
}

std::string storablePath(const std::string& path) {
    return isUtf8(path) ? path : fileUrl(path);
}

std::string storedPath(const std::string& text) {
    if (!text.starts_with(fileScheme)) {
        return text;
    }
    std::string path;
    for (std::size_t i = fileScheme.size(); i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        if (byte == '%' && i + 2 < text.size()) {
            std::from_chars(&text[i + 1], &text[i + 3], byte, 16);
            i += 2;
        }
        path += static_cast<char>(byte);
    }
    // Anything else is a file whose name happens to start so.
    return storablePath(path) == text ? path : text;
}

} // namespace paceline
