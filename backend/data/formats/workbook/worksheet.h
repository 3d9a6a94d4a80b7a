#pragma once

#include "data/formats/sheet/sheet.h"

#include <map>

namespace paceline::workbook {

/// The cells of one sheet of a workbook, as text.
class Worksheet {
public:
    explicit Worksheet(const DataInput& input) : input_(input) {}

    /// Which of the sheets with these names is to be read. Throws InputError if data.sheet is none of them.
    std::size_t choose(const std::vector<std::string>& names);

    /// Texts that cells refer to, numbered from 0. They come before any cell.
    void addSharedText(std::string_view text);
    void addNumberFormat(std::int64_t id, std::string_view code);
    /// Styles are numbered from 0 too.
    void addStyle(std::int64_t numberFormat) { styles_.push_back(numberFormat); }
    void countDaysFrom1904() { isFrom1904_ = true; }

    /// Rows and columns count from 0.
    struct Place {
        std::int64_t row = 0;
        std::int64_t column = 0;
    };
    void setText(Place place, std::string_view text);
    void setSharedText(Place place, std::int64_t index);
    void setNumber(Place place, double value, std::int64_t style);
    /// For a formula that no program has worked out yet.
    void countUnsolved() { ++unsolved_; }

    [[nodiscard]] InputError damaged() const;
    Source read();

private:
    class Rows;

    struct Cell {
        std::uint32_t row;
        std::uint32_t column;
        std::uint32_t text;
    };

    std::uint32_t store(std::string_view text);
    void add(Place place, std::uint32_t text);
    [[nodiscard]] std::string_view textOf(std::uint32_t index) const;
    [[nodiscard]] bool showsDate(std::int64_t style) const;

    const DataInput& input_;
    std::vector<Text> notes_;
    std::string texts_;
    /// Of each text, and of the next.
    std::vector<std::uint32_t> starts_ = std::vector<std::uint32_t>(1);
    std::int64_t sharedTexts_ = 0;
    std::vector<Cell> cells_;
    std::vector<std::int64_t> styles_;
    std::map<std::int64_t, bool> isDateFormat_;
    bool isFrom1904_ = false;
    /// Some text is a number with a comma.
    bool hasCommas_ = false;
    std::int64_t unsolved_ = 0;
};

/// Excel's two formats.
void readXlsx(const DataInput& input, Worksheet& sheet);
void readXls(const DataInput& input, Worksheet& sheet);

} // namespace paceline::workbook
