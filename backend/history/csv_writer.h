#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace paceline {

/// Writes RFC 4180 cells, and hands the text on in large pieces.
class CsvWriter {
public:
    using Output = std::function<void(std::string_view)>;

    /// With `decimalComma`, as a spreadsheet in such a locale expects: semicolons between cells, and a byte order mark.
    explicit CsvWriter(Output output, bool decimalComma = false)
        : output_(std::move(output)), decimalComma_(decimalComma), buffer_(decimalComma ? "\xEF\xBB\xBF" : "") {}

    /// A cell that a spreadsheet would take for a formula gets a leading apostrophe.
    CsvWriter& text(std::string_view words);
    /// For a text that many rows repeat: made safe once by cellOf(), and then written as it is.
    static std::string cellOf(std::string_view text);
    CsvWriter& cell(std::string_view safe);
    CsvWriter& number(double value);
    CsvWriter& integer(std::int64_t value);
    /// A stage, trial or client: empty where it does not apply.
    CsvWriter& index(int value);
    CsvWriter& blank();
    void endRow();
    void flush();

private:
    Output output_;
    bool decimalComma_;
    std::string buffer_;
};

} // namespace paceline
