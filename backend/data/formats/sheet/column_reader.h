#pragma once

#include "data/formats/read_options.h"
#include "data/formats/sheet/cells.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace paceline::sheet {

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
    ColumnReader(const MissingMarks& missing, std::size_t mostWords, const ReadOptions& options)
        : missing_(&missing), mostWords_(mostWords), firstRules_(options.firstRules), dateOrder_(options.dateOrder) {}

    /// Looks at a cell of the first rows, for the decimal mark, the unit and dates.
    void study(std::string_view cell, std::int64_t line);
    /// Whether the studied cells prove a decimal comma or a point, if they prove either.
    [[nodiscard]] std::optional<bool> provenDecimalComma() const;
    /// The first studied cell whose value depends on the mark.
    [[nodiscard]] const Stray& doubt() const { return doubt_; }
    /// That of most of the studied cells, or of the training file.
    [[nodiscard]] std::string unit() const { return trainedUnit_.value_or(2 * withUnit_ > studied_ ? unit_ : ""); }
    void setDecimalComma(bool isComma) { decimalComma_ = isComma; }
    [[nodiscard]] bool hasDecimalComma() const { return decimalComma_; }

    /// Reads dates from here on, if nearly all the studied cells are.
    void considerDates();
    /// By the first numbers in `cells`; see originOf().
    void chooseOrigin(const std::vector<std::string_view>& cells, std::size_t fewest);
    /// Reads as the training file's column was read.
    void follow(const ColumnFormat& format, bool holdsToUnit);
    /// Of the cells so far. It has no name.
    [[nodiscard]] ColumnFormat format() const;

    float read(std::string_view cell, std::int64_t line) {
        if (!isPlain_) {
            return holdsWords_ ? readWord(cell) : readUnusual(cell, line);
        }
        if (const std::optional<float> value = shortNumberIn(cell)) {
            return counted(*value);
        }
        float value = 0;
        const char* const start = std::to_address(cell.begin());
        const char* const end = start + cell.size();
        const auto [after, failure] = fast_float::from_chars_advanced(
            start, end, value, fast_float::parse_options(fast_float::chars_format::general, decimalComma_ ? ',' : '.'));
        const bool isRead = failure == std::errc() && after == end && std::isfinite(value);
        return isRead ? counted(value) : readUnusual(cell, line);
    }

    /// Whether the cells so far are better taken as categories than as numbers with faults.
    [[nodiscard]] bool looksLikeWords() const;
    [[nodiscard]] bool holdsWords() const { return holdsWords_; }
    /// Goes over to the day first if the dates so far ask for that, and then says that they must be read again.
    bool reviseDateOrder();
    /// The same for taking NA as a word, among codes of two capitals.
    bool reviseNa();
    void keepNa() { keepsNa_ = true; }
    [[nodiscard]] bool keepsNa() const { return keepsNa_; }
    /// Forgets the cells so far.
    void restart(bool asWords);

    /// The first cell that is no number, in a column of numbers. Its line is 0 if there is none.
    [[nodiscard]] const Stray& stray() const { return stray_; }
    /// The first date that could be read in both orders, unless another cell or the user has settled the order.
    [[nodiscard]] Stray doubtfulDate() const {
        return provesOrder_ || dateOrder_ != DateOrder::Detect ? Stray() : doubtfulDate_;
    }
    /// The first word that counts as missing, and is not empty.
    [[nodiscard]] const std::string& missingWord() const { return missingWord_; }
    /// Some that are taken for an earlier word, as in "yes = Yes".
    [[nodiscard]] const std::vector<std::string>& respellings() const { return respellings_; }
    /// The cells that are not missing.
    [[nodiscard]] std::size_t filled() const { return static_cast<std::size_t>(numbers_); }
    [[nodiscard]] bool isWhole() const { return isWhole_; }
    /// The first number, if each is one more than the last.
    [[nodiscard]] std::optional<double> countsFrom() const;
    [[nodiscard]] bool hasTooManyWords() const { return hasTooManyWords_; }
    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

private:
    static constexpr int fewValues = 16;
    static constexpr float missingCell = std::numeric_limits<float>::quiet_NaN();

    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    /// Most cells have so few digits that a float holds them and their power of ten, and one division rounds rightly.
    [[nodiscard]] std::optional<float> shortNumberIn(std::string_view cell) const {
        static constexpr std::array<float, 9> powers = {1, 1e1F, 1e2F, 1e3F, 1e4F, 1e5F, 1e6F, 1e7F, 1e8F};
        if (cell.empty() || cell.size() > powers.size()) {
            return std::nullopt;
        }
        // Signs are too random for a branch.
        const auto sign = static_cast<std::size_t>(cell.front() == '-');
        std::int32_t digits = 0;
        std::size_t at = sign;
        const auto takeDigits = [&] {
            const std::size_t start = at;
            for (; at < cell.size() && cell[at] >= '0' && cell[at] <= '9'; ++at) {
                digits = 10 * digits + (cell[at] - '0');
            }
            return at - start;
        };
        const std::size_t whole = takeDigits();
        std::size_t decimals = 0;
        if (at < cell.size() && cell[at] == (decimalComma_ ? ',' : '.')) {
            ++at;
            decimals = takeDigits();
        }
        if (at < cell.size() || whole == 0 || digits > 1 << 24) {
            return std::nullopt;
        }
        return static_cast<float>((1 - 2 * static_cast<std::int32_t>(sign)) * digits) / powers[decimals];
    }

    [[nodiscard]] bool isMark(float value) const {
        return std::ranges::any_of(missing_->numbers(), [value](float mark) { return value == mark; });
    }

    float counted(float value) { return isMark(value) ? missingCell : tallied(value); }

    float tallied(float value) {
        if (isWhole_) {
            first_ = numbers_ == 0 ? value : first_;
            isWhole_ = std::abs(value) > 0x1p24F || value == static_cast<float>(static_cast<std::int32_t>(value));
            isCounting_ = isCounting_ && value == static_cast<float>(double{first_} + static_cast<double>(numbers_));
            valueHashes_ |= std::uint64_t{1} << (std::bit_cast<std::uint32_t>(value) * 0x9E3779B97F4A7C15U >> 58U);
        }
        ++numbers_;
        return value + 0.0F; // -0 is 0.
    }

    [[nodiscard]] bool acceptsUnit(std::string_view cell, const std::string& unit);
    std::optional<double> numberIn(std::string_view cell);
    std::optional<double> dateIn(std::string_view cell, std::int64_t line);
    float indexOfWord(std::string_view cell);
    float readUnusual(std::string_view cell, std::int64_t line);
    float readWord(std::string_view cell);

    const MissingMarks* missing_;
    std::size_t mostWords_;
    bool firstRules_;
    DateOrder dateOrder_;
    /// It holds numbers that go straight into floats.
    bool isPlain_ = true;
    bool holdsWords_ = false;
    bool holdsDates_ = false;
    bool decimalComma_ = false;
    bool keepsNa_ = false;
    double origin_ = 0;
    std::optional<std::string> trainedUnit_;

    std::int64_t studied_ = 0;
    std::int64_t withPoint_ = 0;
    std::int64_t withComma_ = 0;
    std::int64_t withUnit_ = 0;
    std::int64_t dates_ = 0;
    std::string unit_;
    /// The currency or percent sign of a column in which most cells have none.
    std::string rareUnit_;
    Stray doubt_;

    std::int64_t numbers_ = 0;
    std::int64_t strays_ = 0;
    Stray stray_;
    Stray doubtfulDate_;
    bool provesOrder_ = false;
    bool wantsDayFirst_ = false;
    bool isWhole_ = true;
    bool isCounting_ = true;
    float first_ = 0;
    /// A bit for each whole number, by its hash: enough to tell a few different ones from many.
    std::uint64_t valueHashes_ = 0;

    std::unordered_map<std::string, float, Hash, std::equal_to<>> byBytes_;
    std::unordered_map<std::string, float> byKey_;
    std::vector<std::string> words_;
    std::vector<std::string> respellings_;
    std::string missingWord_;
    bool hasTooManyWords_ = false;
};

} // namespace paceline::sheet
