#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// What one cell of a spreadsheet says.
namespace paceline::sheet {

/// A number as a person or a spreadsheet writes it. 1.234 has a different value under each decimal mark.
struct Numeral {
    std::optional<double> withPoint;
    std::optional<double> withComma;
    /// A currency, a percent sign or a unit.
    std::string unit;

    /// Under the other mark if the wanted one makes no sense of it.
    [[nodiscard]] double value(bool decimalComma) const {
        return decimalComma ? withComma.value_or(withPoint.value_or(0)) : withPoint.value_or(withComma.value_or(0));
    }
};

/// Nothing if the cell is no number.
std::optional<Numeral> parseNumeral(std::string_view cell);
/// Whether it is a number whose unit, if any, is a currency or a percent sign.
bool isNumber(std::string_view cell);

/// Tells the marks of a missing value.
class MissingMarks {
public:
    /// `list` adds to the usual ones, and `kept` are words like any other.
    MissingMarks(std::string_view list, const std::vector<std::string>& kept);

    /// Among words, "None" and "-" are words like any other.
    [[nodiscard]] bool amongWords(std::string_view cell) const;
    [[nodiscard]] bool amongNumbers(std::string_view cell) const;
    [[nodiscard]] bool isListed(std::string_view cell) const { return std::ranges::count(words_, cell) > 0; }
    /// The user's marks that are numbers, such as -999.
    [[nodiscard]] const std::vector<float>& numbers() const { return numbers_; }

private:
    std::vector<std::string> words_;
    std::set<std::string, std::less<>> kept_;
    std::vector<float> numbers_;
};

/// The cell as UTF-8, on one line, and without blanks of any kind around it.
std::string tidyWord(std::string_view cell);

} // namespace paceline::sheet
