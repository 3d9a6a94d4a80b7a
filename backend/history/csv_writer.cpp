#include "history/csv_writer.h"

#include "core/events.h"
#include "core/numbers.h"
#include "core/spelling.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace paceline {

CsvWriter& CsvWriter::text(std::string_view cell) {
    const bool looksLikeFormula = trimmed(cell).find_first_of("=+-@") == 0;
    // Semicolons and tabs are quoted too, because spreadsheets may split on them.
    const bool needsQuotes = cell.find_first_of(",;\t\"\r\n") != std::string_view::npos;
    buffer_ += needsQuotes ? "\"" : "";
    buffer_ += looksLikeFormula ? "'" : "";
    for (const char c : cell) {
        buffer_.append(c == '"' ? 2 : 1, c);
    }
    buffer_ += needsQuotes ? "\"" : "";
    return blank();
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
