#include "data/formats/workbook/xml_part.h"

#include "base/encoding.h"
#include "base/spelling.h"

#include <charconv>
#include <map>
#include <utility>

namespace paceline::workbook {
namespace {

constexpr std::size_t longestPiece = std::size_t{16} << 20U;

std::string characterOf(std::string_view digits, int base) {
    std::uint32_t code = 0xFFFD;
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), code, base);
    return toUtf8({reinterpret_cast<const char*>(&code), sizeof code}, "UTF-32LE");
}

/// Without XML's entities, and Excel's own _x000D_.
void appendUnescaped(std::string& out, std::string_view text) {
    static const std::map<std::string_view, char> named = {
        {"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}};
    constexpr std::size_t longestEntity = 12;
    while (!text.empty()) {
        std::size_t size = text.front() == '&' ? text.substr(0, longestEntity).find(';') + 1 : 0;
        const std::string_view entity = size > 2 ? text.substr(1, size - 2) : "";
        if (entity.starts_with('#')) {
            out += entity.starts_with("#x") ? characterOf(entity.substr(2), 16) : characterOf(entity.substr(1), 10);
        } else if (named.contains(entity)) {
            out += named.at(entity);
        } else if (text.starts_with("_x00") && text.size() >= 7 && text[6] == '_') {
            out += characterOf(text.substr(2, 4), 16);
            size = 7;
        } else {
            size = std::min(text.find_first_of("&_", 1), text.size());
            out += text.substr(0, size);
        }
        text.remove_prefix(size);
    }
}

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace

XmlPart::XmlPart(const Path& archive, std::string_view name, const ReadProgress& progress)
    : file_(archive), archive_(archive, progress), isThere_(archive_.find(name)) {}

std::optional<std::size_t> XmlPart::find(std::string_view mark, std::size_t from) {
    std::size_t found = buffer_.find(mark, at_ + from);
    while (found == std::string::npos && isThere_) {
        buffer_.erase(0, std::exchange(at_, 0));
        if (buffer_.size() + text_.size() > longestPiece) {
            throw errorIn(file_, Text::tr("A cell is longer than the limit of %1 MiB.").arg(longestPiece >> 20U));
        }
        const std::string_view piece = archive_.read();
        isThere_ = !piece.empty();
        buffer_ += piece;
        found = buffer_.find(mark, from);
    }
    return found == std::string::npos ? std::nullopt : std::optional(found - at_);
}

std::optional<std::size_t> XmlPart::findEndOfTag() {
    char quote = 0;
    for (std::size_t from = 0; const std::optional<std::size_t> end = find(">", from); from = *end + 1) {
        for (const char c : std::string_view(buffer_).substr(at_ + from, *end - from)) {
            quote = quote == 0 && (c == '"' || c == '\'') ? c : (c == quote ? '\0' : quote);
        }
        if (quote == 0) {
            return end;
        }
    }
    return std::nullopt;
}

bool XmlPart::next() {
    text_.clear();
    if (std::exchange(isEmptyElement_, false)) {
        isClosing_ = true;
        --depth_;
        return true;
    }
    while (const std::optional<std::size_t> start = find("<")) {
        appendUnescaped(text_, std::string_view(buffer_).substr(at_, *start));
        at_ += *start;
        find(">");
        const std::string_view opening = std::string_view(buffer_).substr(at_, 9);
        const std::string_view closing = opening == "<![CDATA[" ? "]]>" : (opening.starts_with("<!--") ? "-->" : "");
        const std::optional<std::size_t> end = closing.empty() ? findEndOfTag() : find(closing);
        if (!end || *end < 2) {
            return false;
        }
        std::string_view tag = std::string_view(buffer_).substr(at_ + 1, *end - 1);
        at_ += *end + std::max<std::size_t>(closing.size(), 1);
        if (tag.front() == '!' || tag.front() == '?') {
            text_ += closing == "]]>" ? tag.substr(8) : "";
            continue;
        }
        isClosing_ = tag.front() == '/';
        tag.remove_prefix(isClosing_ ? 1 : 0);
        isEmptyElement_ = tag.ends_with('/');
        const std::size_t nameEnd = std::min(tag.find_first_of(" \t\r\n/"), tag.size());
        name_ = withoutPrefix(tag.substr(0, nameEnd));
        attributes_ = tag.substr(nameEnd);
        depth_ += isClosing_ ? -1 : 1;
        return true;
    }
    return false;
}

std::string XmlPart::attribute(std::string_view name) const {
    std::string value;
    for (std::string_view rest = attributes_; value.empty();) {
        const std::size_t equals = rest.find('=');
        const std::size_t start = rest.find_first_of("\"'", equals);
        const std::size_t end = start == std::string_view::npos ? start : rest.find(rest[start], start + 1);
        if (end == std::string_view::npos) {
            break;
        }
        if (withoutPrefix(trimmed(rest.substr(0, equals))) == name) {
            appendUnescaped(value, rest.substr(start + 1, end - start - 1));
        }
        rest.remove_prefix(end + 1);
    }
    return value;
}

} // namespace paceline::workbook
