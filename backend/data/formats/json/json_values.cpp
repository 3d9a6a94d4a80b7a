#include "data/formats/json/json_values.h"

#include "base/safe_text.h"
#include "data/io/line_reader.h"

namespace paceline {

JsonValues::JsonValues(const Path& file, const std::string& encoding, const ReadProgress& progress)
    : file_(file, progress), decoder_(encodingOf(InputFile::head(file, InputFile::headSize), encoding)) {}

InputError JsonValues::error(const Text& problem) const {
    return file_.error(Text::tr("line %1: %2").arg(firstLine_).arg(problem));
}

std::optional<char> JsonValues::peek() {
    constexpr std::size_t jsonBlockSize = std::size_t{1} << 18U;
    if (at_ == block_.size()) {
        if (value_.size() > JsonTree::longestText) {
            throw error(Text::tr("One JSON value may have at most %1 MiB. Save the rows as JSON Lines.")
                            .arg(JsonTree::longestText >> 20U));
        }
        std::string bytes(jsonBlockSize, '\0');
        bytes.resize(file_.read(bytes));
        const bool isLast = bytes.size() < jsonBlockSize;
        block_ = bytes.empty() ? "" : decoder_.decode(std::move(bytes), isLast);
        at_ = 0;
    }
    return at_ < block_.size() ? std::optional(block_[at_]) : std::nullopt;
}

char JsonValues::take() {
    const std::optional<char> c = peek();
    if (!c) {
        throw error(Text::tr("The file ends within this JSON value. Is it cut short?"));
    }
    ++at_;
    line_ += c == '\n' ? 1 : 0;
    return *c;
}

std::optional<char> JsonValues::peekPastSpace() {
    while (peek() && std::string_view(" \t\r\n\x1A").find(peek().value_or(0)) != std::string_view::npos) {
        take();
    }
    return peek();
}

bool JsonValues::findValue() {
    value_.clear();
    for (std::optional<char> c; (c = peekPastSpace()) || isInArray_;) {
        firstLine_ = line_;
        if (c == '{' || (c == '[' && isInArray_)) {
            value_ = take();
            return true;
        }
        if (take() == '[') {
            const std::optional<char> first = peekPastSpace();
            isInArray_ = first == '{' || first == '[' || first == ']';
            if (!isInArray_) {
                value_ = "[";
                return true;
            }
        } else if (c == ']' && isInArray_) {
            isInArray_ = false;
        } else if (c != ',') {
            throw error(Text::tr("Each row must be a JSON object or an array."));
        }
    }
    return false;
}

void JsonValues::takeString() {
    for (char c = 0; c != '"';) {
        value_ += c = take();
        if (c == '\\') {
            value_ += take();
        }
    }
}

bool JsonValues::next(JsonTree& tree) {
    if (!findValue()) {
        return false;
    }
    for (std::size_t depth = 1; depth > 0;) {
        const char c = take();
        value_ += c;
        depth += c == '{' || c == '[' ? 1 : 0;
        depth -= c == '}' || c == ']' ? 1 : 0;
        if (c == '"') {
            takeString();
        }
    }
    if (!isUtf8(value_)) {
        value_ = typedText(value_);
    }
    if (const Text problem = tree.parse(value_); !problem.empty()) {
        throw error(problem);
    }
    return true;
}

} // namespace paceline
