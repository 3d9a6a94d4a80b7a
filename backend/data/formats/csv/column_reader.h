#pragma once

#include "data/formats/csv/cells.h"
#include "data/table/table.h"

#include <fast_float/fast_float.h>

#include <bit>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace paceline::csv {

/// Turns the cells of one column into floats: numbers, indices of words, or NaN where one is missing.
/// It begins by expecting numbers, and keeps count of what speaks against that.
class ColumnReader {
public:
    /// A cell that is not what the column holds.
    struct Stray {
        std::int64_t line = 0;
        std::string cell;
    };

    /// Past `mostWords` different ones, it is a column of free text.
    ColumnReader(const MissingMarks& missing, std::size_t mostWords) : missing_(&missing), mostWords_(mostWords) {}

    /// Looks at a cell of the first rows, for the decimal mark and the unit.
    void study(std::string_view cell, std::int64_t line);
    /// Whether the studied cells prove a decimal comma or a point, if they prove either.
    [[nodiscard]] std::optional<bool> provenDecimalComma() const;
    /// The first studied cell whose value depends on the mark.
    [[nodiscard]] const Stray& doubt() const { return doubt_; }
    [[nodiscard]] std::string unit() const { return 2 * withUnit_ > studied_ ? unit_ : ""; }
    void setDecimalComma(bool isComma) { decimalComma_ = isComma; }
    [[nodiscard]] bool hasDecimalComma() const { return decimalComma_; }

    float read(std::string_view cell, std::int64_t line) {
        if (holdsWords_) {
            return readWord(cell);
        }
        // Short whole numbers, such as pixels, are the most cells that a file of a given size can have.
        int whole = 0;
        std::size_t digits = 0;
        for (; cell.size() < 5 && digits < cell.size() && cell[digits] >= '0' && cell[digits] <= '9'; ++digits) {
            whole = 10 * whole + (cell[digits] - '0');
        }
        if (digits == cell.size() && digits > 0) {
            return counted(static_cast<float>(whole));
        }
        float value = 0;
        const char* const start = std::to_address(cell.begin());
        const char* const end = start + cell.size();
        const auto [after, failure] = fast_float::from_chars_advanced(
            start, end, value, fast_float::parse_options(fast_float::chars_format::general, decimalComma_ ? ',' : '.'));
        const bool isPlain = failure == std::errc() && after == end && std::isfinite(value);
        return isPlain ? counted(value) : readUnusual(cell, line);
    }

    /// Whether the cells so far are better taken as categories than as numbers with faults.
    [[nodiscard]] bool looksLikeWords() const;
    [[nodiscard]] bool holdsWords() const { return holdsWords_; }
    /// Forgets the cells so far.
    void restart(bool asWords);

    /// The first cell that is no number, in a column of numbers. Its line is 0 if there is none.
    [[nodiscard]] const Stray& stray() const { return stray_; }
    [[nodiscard]] bool isWhole() const { return isWhole_; }
    /// The first number, if each is one more than the last.
    [[nodiscard]] std::optional<float> countsFrom() const;
    [[nodiscard]] bool hasTooManyWords() const { return hasTooManyWords_; }
    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

private:
    static constexpr int fewValues = 16;
    static constexpr float missingCell = std::numeric_limits<float>::quiet_NaN();

    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    float counted(float value) {
        for (const float mark : missing_->numbers()) {
            if (value == mark) {
                return missingCell;
            }
        }
        if (isWhole_) {
            first_ = numbers_ == 0 ? value : first_;
            isWhole_ = std::abs(value) > 0x1p24F || value == static_cast<float>(static_cast<std::int32_t>(value));
            isCounting_ = isCounting_ && value == static_cast<float>(double{first_} + static_cast<double>(numbers_));
            valueHashes_ |= std::uint64_t{1} << (std::bit_cast<std::uint32_t>(value) * 0x9E3779B97F4A7C15U >> 58U);
        }
        ++numbers_;
        return value + 0.0F; // -0 is 0.
    }

    float readUnusual(std::string_view cell, std::int64_t line);
    float readWord(std::string_view cell);

    const MissingMarks* missing_;
    std::size_t mostWords_;
    bool holdsWords_ = false;
    bool decimalComma_ = false;

    std::int64_t studied_ = 0;
    std::int64_t withPoint_ = 0;
    std::int64_t withComma_ = 0;
    std::int64_t withUnit_ = 0;
    std::string unit_;
    Stray doubt_;

    std::int64_t numbers_ = 0;
    std::int64_t strays_ = 0;
    Stray stray_;
    bool isWhole_ = true;
    bool isCounting_ = true;
    float first_ = 0;
    /// A bit for each whole number, by its hash: enough to tell a few different ones from many.
    std::uint64_t valueHashes_ = 0;

    std::unordered_map<std::string, float, Hash, std::equal_to<>> byBytes_;
    std::unordered_map<std::string, float> byKey_;
    std::vector<std::string> words_;
    bool hasTooManyWords_ = false;
};

} // namespace paceline::csv
