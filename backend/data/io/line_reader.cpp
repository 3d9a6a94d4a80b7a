#include "data/io/line_reader.h"

#include <algorithm>

namespace paceline {

std::string encodingOf(std::string_view head, const std::string& given) {
    if (!given.empty() && given != "auto" && given != "unicode") {
        return given;
    }
    const std::string detected = detectEncoding(head);
    return given == "unicode" && !detected.starts_with("UTF") ? "UTF-8" : detected;
}

bool LineReader::readBlock() {
    constexpr std::size_t lineBlockSize = std::size_t{1} << 18U;
    std::string block(lineBlockSize, '\0');
    block.resize(file_.read(block));
    if (block.empty()) {
        return false;
    }
    text_.erase(0, start_);
    nextFeed_ -= std::min(nextFeed_, start_);
    start_ = 0;
    const bool isLast = block.size() < lineBlockSize;
    text_ += decoder_.decode(std::move(block), isLast);
    return true;
}

std::size_t LineReader::findBreak(std::size_t from) {
    nextFeed_ = std::min(text_.find('\n', std::max(from, nextFeed_)), text_.size());
    return std::min(std::string_view(text_).substr(0, nextFeed_).find('\r', from), nextFeed_);
}

std::optional<std::string_view> LineReader::next() {
    if (afterReturn_ && (start_ < text_.size() || readBlock()) && text_[start_] == '\n') {
        ++start_;
    }
    ++number_;
    std::size_t length = findBreak(start_) - start_;
    while (start_ + length == text_.size() && readBlock()) {
        length = findBreak(start_ + length) - start_;
        if (length > longestLine) {
            throw error(Text::tr("The line is longer than the limit of %1 MiB.").arg(longestLine >> 20U));
        }
    }
    if (start_ == text_.size()) {
        return std::nullopt;
    }
    const std::string_view line = std::string_view(text_).substr(start_, length);
    afterReturn_ = text_[start_ + length] == '\r';
    start_ = std::min(start_ + length + 1, text_.size());
    return line;
}

InputError LineReader::error(const Text& problem) const {
    return file_.error(Text::tr("line %1: %2").arg(number_).arg(problem));
}

} // namespace paceline
