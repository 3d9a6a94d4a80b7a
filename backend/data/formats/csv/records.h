#pragma once

#include "data/formats/sheet/sheet.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace paceline::csv {

using sheet::Cells;

/// Splits lines into cells, as RFC 4180 says, but with any separator and tolerant of stray quotes.
/// A space as the separator stands for any run of blanks.
class Records final : public sheet::Records {
public:
    using Lines = std::function<std::optional<std::string_view>()>;

    static constexpr std::size_t longestQuotedCell = std::size_t{4} << 20U;

    Records(Lines lines, char separator) : lines_(std::move(lines)), separator_(separator) {}

    const Cells* next() override;
    [[nodiscard]] std::int64_t line() const override { return firstLine_; }
    /// Whether the end came because a quote that opened on line() was never closed.
    [[nodiscard]] bool isInOpenQuote() const { return isInOpenQuote_; }

private:
    [[nodiscard]] bool isPadding(char c) const { return c == ' ' || (c == '\t' && separator_ != '\t'); }
    [[nodiscard]] std::size_t endOfCell(std::string_view text) const;
    void splitPlain(std::string_view text);
    bool splitQuoted(std::string_view text);
    /// Appends a quoted part to unquoted_, and leaves `text` at what follows it, which may be on a later line.
    bool takeQuoted(std::string_view& text);

    Lines lines_;
    char separator_;
    std::int64_t linesRead_ = 0;
    std::int64_t firstLine_ = 0;
    bool isInOpenQuote_ = false;
    Cells cells_;
    std::string unquoted_;
    std::vector<std::size_t> ends_;
};

} // namespace paceline::csv
