#include "data/line_reader.h"

#include "base/encoding.h"

#include <algorithm>

namespace paceline {
namespace {

constexpr std::size_t lineBlockSize = std::size_t{1} << 18U;
constexpr std::string_view littleEndianMark = "\xFF\xFE";
constexpr std::string_view bigEndianMark = "\xFE\xFF";

/// Removes any byte order mark from the first block. Returns the one that its UTF-16 calls for, if it is that.
std::string takeByteOrderMark(std::string& block) {
    for (const std::string_view mark : {littleEndianMark, bigEndianMark, std::string_view("\xEF\xBB\xBF")}) {
        if (block.starts_with(mark)) {
            block.erase(0, mark.size());
            return std::string(mark.size() == 2 ? mark : "");
        }
    }
    if (block.size() < 2 || (block[0] == 0) == (block[1] == 0)) {
        return {};
    }
    return std::string(block[0] == 0 ? bigEndianMark : littleEndianMark);
}

} // namespace

void LineReader::appendUtf16(std::string block) {
    block.insert(0, *byteOrderMark_ + halfCharacter_);
    const auto lastHighByte = static_cast<unsigned char>(block[block.size() - (block[0] == bigEndianMark[0] ? 2 : 1)]);
    const bool endsInsidePair = (lastHighByte & 0xFCU) == 0xD8U;
    halfCharacter_ = endsInsidePair ? block.substr(block.size() - 2) : "";
    block.resize(block.size() - halfCharacter_.size());
    text_ += toUtf8(block);
}

bool LineReader::readBlock() {
    std::string block(lineBlockSize, '\0');
    block.resize(file_.read(block));
    if (block.empty()) {
        return false;
    }
    text_.erase(0, start_);
    nextFeed_ -= std::min(nextFeed_, start_);
    start_ = 0;
    if (!byteOrderMark_) {
        byteOrderMark_ = takeByteOrderMark(block);
    }
    if (byteOrderMark_->empty()) {
        text_ += block;
    } else {
        appendUtf16(std::move(block));
    }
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
