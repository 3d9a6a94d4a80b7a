#pragma once

#include "data/csv/cells.h"
#include "data/table.h"

#include <fast_float/fast_float.h>

#include <cmath>
#include <set>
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
        float value = 0;
        const char* const end = cell.data() + cell.size();
        const auto [after, failure] = fast_float::from_chars_advanced(
            cell.data(), end, value,
            fast_float::parse_options(fast_float::chars_format::general, decimalComma_ ? ',' : '.'));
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
    static constexpr std::size_t fewValues = 20;

    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    float counted(float value);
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
    /// The different whole numbers, until there are more than a few.
    std::set<float> values_;

    std::unordered_map<std::string, float, Hash, std::equal_to<>> byBytes_;
    std::unordered_map<std::string, float> byKey_;
    std::vector<std::string> words_;
    bool hasTooManyWords_ = false;
};

} // namespace paceline::csv
