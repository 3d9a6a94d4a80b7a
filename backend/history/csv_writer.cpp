#include "history/csv_writer.h"

#include "base/events.h"
#include "base/numbers.h"
#include "base/spelling.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace paceline {

std::string CsvWriter::cellOf(std::string_view text) {
    std::string safe = trimmed(text).find_first_of("=+-@") == 0 ? "'" : "";
    for (const char c : text) {
        safe.append(c == '"' ? 2 : 1, c);
    }
    // Semicolons and tabs are quoted too, because spreadsheets may split on them.
    return text.find_first_of(",;\t\"\r\n") == std::string_view::npos ? safe : '"' + safe + '"';
}

CsvWriter& CsvWriter::cell(std::string_view safe) {
    buffer_ += safe;
    return blank();
}

CsvWriter& CsvWriter::text(std::string_view words) {
    return cell(cellOf(words));
}

CsvWriter& CsvWriter::number(double value) {
    const auto start = std::ssize(buffer_);
    appendExact(buffer_, value);
    if (decimalComma_) {
        std::replace(buffer_.begin() + start, buffer_.end(), '.', ',');
    }
    return blank();
}

CsvWriter& CsvWriter::integer(std::int64_t value) {
    std::array<char, 24> digits;
    buffer_.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    return blank();
}

CsvWriter& CsvWriter::index(int value) {
    return value == none ? blank() : integer(value);
}

CsvWriter& CsvWriter::blank() {
    buffer_ += decimalComma_ ? ';' : ',';
    return *this;
}

void CsvWriter::endRow() {
    constexpr std::size_t pieceSize = std::size_t{256} * 1024;
    buffer_.back() = '\n';
    if (buffer_.size() >= pieceSize) {
        flush();
    }
}

void CsvWriter::flush() {
    output_(buffer_);
    buffer_.clear();
}

} // namespace paceline
