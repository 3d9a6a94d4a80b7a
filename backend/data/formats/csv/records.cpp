#include "data/formats/csv/records.h"

#include "base/spelling.h"

#include <algorithm>

namespace paceline::csv {

const Cells* Records::next() {
    auto text = lines_();
    if (!text) {
        return nullptr;
    }
    firstLine_ = ++linesRead_;
    // Files that were joined keep their byte order marks, and DOS ends a file with Ctrl-Z.
    for (const std::string_view noise : {"\xEF\xBB\xBF", "\x1A"}) {
        text->remove_prefix(text->starts_with(noise) ? noise.size() : 0);
    }
    cells_.clear();
    if (separator_ != ' ' && text->find('"') == std::string_view::npos) {
        splitPlain(*text);
        return &cells_;
    }
    isInOpenQuote_ = !splitQuoted(separator_ == ' ' ? trimmed(*text) : *text);
    return isInOpenQuote_ ? nullptr : &cells_;
}

std::size_t Records::endOfCell(std::string_view text) const {
    return std::min(separator_ == ' ' ? text.find_first_of(" \t") : text.find(separator_), text.size());
}

void Records::splitPlain(std::string_view text) {
    const char* const end = text.data() + text.size();
    for (const char* first = text.data();;) {
        // Cells are too short for memchr to pay.
        const char* next = first;
        while (next != end && *next != separator_) {
            ++next;
        }
        const char* last = next;
        while (first != last && isPadding(*first)) {
            ++first;
        }
        while (first != last && isPadding(last[-1])) {
            --last;
        }
        cells_.emplace_back(first, last);
        if (next == end) {
            return;
        }
        first = next + 1;
    }
}

bool Records::takeQuoted(std::string_view& text) {
    const std::size_t start = unquoted_.size();
    text.remove_prefix(1);
    while (unquoted_.size() - start <= longestQuotedCell) {
        const std::size_t quote = text.find('"');
        unquoted_ += text.substr(0, quote);
        if (quote == std::string_view::npos) {
            const auto more = lines_();
            if (!more) {
                return false;
            }
            ++linesRead_;
            unquoted_ += '\n';
            text = *more;
            continue;
        }
        const bool afterBackslash = quote > 0 && text[quote - 1] == '\\';
        text.remove_prefix(quote + 1);
        const auto endsCell = [this](std::string_view rest) { return endOfCell(rest) == 0; };
        if (afterBackslash && !endsCell(text)) { // As MySQL and Spark write a quote.
            unquoted_.back() = '"';
        } else if (text.starts_with('"')) {
            unquoted_ += '"';
            text.remove_prefix(1);
        } else {
            return true;
        }
    }
    return false;
}

bool Records::splitQuoted(std::string_view text) {
    unquoted_.clear();
    ends_.clear();
    while (true) {
        while (!text.empty() && isPadding(text.front())) {
            text.remove_prefix(1);
        }
        if (text.starts_with('"') && !takeQuoted(text)) {
            return false;
        }
        const std::size_t end = endOfCell(text);
        unquoted_ += text.substr(0, end);
        ends_.push_back(unquoted_.size());
        if (end == text.size()) {
            break;
        }
        text.remove_prefix(end + 1);
    }
    std::size_t start = 0;
    for (const std::size_t end : ends_) {
        cells_.push_back(trimmed(std::string_view(unquoted_).substr(start, end - start)));
        start = end;
    }
    return true;
}

} // namespace paceline::csv
