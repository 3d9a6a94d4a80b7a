#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

// Bytes to text, by ICU. An encoding goes by any name that ICU has for it.
namespace paceline {

/// That of a text which starts with `bytes`.
std::string detectEncoding(std::string_view bytes);
bool isUtf8(std::string_view bytes);

/// Turns a text into UTF-8, block by block, and drops its byte order mark. UTF-8 itself passes unchecked.
class TextDecoder {
public:
    /// Throws InputError for a name that is no encoding's.
    explicit TextDecoder(const std::string& encoding);

    std::string decode(std::string block, bool isLast);

private:
    std::unique_ptr<UConverter, void (*)(UConverter*)> converter_;
    bool isAtStart_ = true;
};

std::string toUtf8(std::string_view bytes, const std::string& encoding);

} // namespace paceline
