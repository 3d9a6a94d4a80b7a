#include "base/encoding.h"

#include <iconv.h>

#include <cstdint>
#include <optional>

namespace paceline {
namespace {

std::optional<std::string> convert(std::string_view bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string result(bytes.size() * 3, '\0');
    char* input = const_cast<char*>(bytes.data());
    char* output = result.data();
    std::size_t inputLeft = bytes.size();
    std::size_t outputLeft = result.size();
    iconv(converter, &input, &inputLeft, &output, &outputLeft);
    iconv_close(converter);
    result.resize(result.size() - outputLeft);
    return inputLeft == 0 ? std::optional(result) : std::nullopt;
}

const char* likelyEncoding(std::string_view bytes) {
    const bool twoBytes = bytes.size() >= 2;
    if (bytes.starts_with("\xFF\xFE") || (twoBytes && bytes[0] != 0 && bytes[1] == 0)) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xFE\xFF") || (twoBytes && bytes[0] == 0 && bytes[1] != 0)) {
        return "UTF-16BE";
    }
    return "UTF-8";
}

} // namespace

std::string toUtf8(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    for (const char* encoding : {likelyEncoding(bytes), "WINDOWS-1252", "ISO-8859-1"}) {
        if (const auto text = convert(bytes, encoding)) {
            return text->starts_with(byteOrderMark) ? text->substr(byteOrderMark.size()) : *text;
        }
    }
    return std::string(bytes);
}

} // namespace paceline
