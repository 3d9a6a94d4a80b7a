#include "data/formats/sheet/cells.h"

#include "base/numbers.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "data/formats/read_options.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>

namespace paceline::sheet {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t longestNumeral = 400;
constexpr std::size_t longestUnit = 12;
constexpr std::array currencies = {"$"sv, "€"sv, "£"sv, "¥"sv, "₹"sv, "₩"sv, "₽"sv, "%"sv};

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    std::size_t at = text.find(from);
    if (at == std::string::npos) {
        return;
    }
    std::string result;
    std::size_t start = 0;
    for (; at != std::string::npos; start = at + from.size(), at = text.find(from, start)) {
        result.append(text, start, at - start).append(to);
    }
    text = result.append(text, start);
}

/// Turns the typographic and full-width forms of a numeral's characters into ASCII.
std::string plainNumeral(std::string_view cell) {
    if (isAscii(cell)) {
        return std::string(cell);
    }
    std::string text = tidyWord(cell);
    for (const auto& [from, to] : {std::pair("−", "-"),
                                   {"–", "-"},
                                   {"－", "-"},
                                   {"．", "."},
                                   {"，", ","},
                                   {"’", "'"},
                                   {"（", "("},
                                   {"）", ")"}}) {
        replaceAll(text, from, to);
    }
    for (char digit = 0; digit < 10; ++digit) {
        replaceAll(text, std::string("\xEF\xBC") + static_cast<char>(0x90 + digit), std::string(1, '0' + digit));
    }
    return text;
}

/// Whether `whole` is digits in groups of three. In India, all but the last group have two.
bool isGrouped(std::string_view whole, char mark) {
    const std::size_t first = whole.find(mark);
    if (first == 0 || first > 3 || whole.front() == '0') {
        return false;
    }
    for (whole.remove_prefix(first + 1); whole.find(mark) != std::string_view::npos;) {
        const std::size_t size = whole.find(mark);
        if (size != 3 && (size != 2 || mark != ',')) {
            return false;
        }
        whole.remove_prefix(size + 1);
    }
    return whole.size() == 3;
}

/// `digits` has no sign.
std::optional<double> valueUnder(std::string_view digits, char decimalMark) {
    const std::size_t wholeEnd = std::min({digits.find(decimalMark), digits.find_first_of("eE"), digits.size()});
    const std::string_view whole = digits.substr(0, wholeEnd);
    std::string plain(whole);
    if (const auto mark = std::ranges::find_if_not(whole, isDigit); mark != whole.end()) {
        if (!isGrouped(whole, *mark)) {
            return std::nullopt;
        }
        std::erase(plain, *mark);
    }
    plain += digits.substr(wholeEnd);
    double value = 0;
    const char* const end = plain.data() + plain.size();
    const auto [after, failure] = fast_float::from_chars_advanced(
        plain.c_str(), end, value, fast_float::parse_options(fast_float::chars_format::general, decimalMark));
    return failure != std::errc::invalid_argument && after == end ? std::optional(value) : std::nullopt;
}

bool takePrefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) {
        return false;
    }
    text = trimmed(text.substr(prefix.size()));
    return true;
}

} // namespace

std::optional<Numeral> parseNumeral(std::string_view cell) {
    if (cell.empty() || cell.size() > longestNumeral) {
        return std::nullopt;
    }
    const std::string plain = plainNumeral(cell);
    std::string_view text = plain;
    Numeral numeral;
    takePrefix(text, "'"); // A spreadsheet's mark of a number that is stored as text.
    bool isNegative = text.starts_with('(') && text.ends_with(')');
    text = isNegative ? trimmed(text.substr(1, text.size() - 2)) : text;
    isNegative = isNegative || (!takePrefix(text, "+") && takePrefix(text, "-"));
    for (const std::string_view currency : currencies) {
        if (numeral.unit.empty() && takePrefix(text, currency)) {
            numeral.unit = currency;
            isNegative = isNegative || takePrefix(text, "-");
        }
    }
    std::size_t end = std::min(text.find_first_not_of("0123456789.,' "), text.size());
    if (end + 1 < text.size() && (text[end] == 'e' || text[end] == 'E')) {
        const std::size_t exponent = end + (text[end + 1] == '-' || text[end + 1] == '+' ? 2 : 1);
        const std::size_t after = std::min(text.find_first_not_of("0123456789", exponent), text.size());
        end = after > exponent ? after : end;
    }
    const std::string_view digits = trimmed(text.substr(0, end));
    std::string_view unit = text.substr(end);
    isNegative = isNegative || takePrefix(unit, "-");
    if (std::ranges::none_of(digits, isDigit) || unit.size() > longestUnit ||
        (!unit.empty() && (text[end] == '-' || isDigit(unit.front()) || unit.find_first_of(",;:|\t") != unit.npos))) {
        return std::nullopt;
    }
    numeral.unit += unit;
    const auto withSign = [isNegative](std::optional<double> value) { return value && isNegative ? -*value : value; };
    numeral.withPoint = withSign(valueUnder(digits, '.'));
    numeral.withComma = withSign(valueUnder(digits, ','));
    return numeral.withPoint || numeral.withComma ? std::optional(numeral) : std::nullopt;
}

bool isNumber(std::string_view cell) {
    const auto numeral = parseNumeral(cell);
    return numeral && (numeral->unit.empty() || std::ranges::find(currencies, numeral->unit) != currencies.end());
}

MissingMarks::MissingMarks(std::string_view list, const std::vector<std::string>& kept)
    : words_(namesIn(list)), kept_(kept.begin(), kept.end()) {
    for (const std::string& word : words_) {
        if (const auto number = parseReal(word)) {
            numbers_.push_back(static_cast<float>(*number));
        }
    }
}

bool MissingMarks::amongWords(std::string_view cell) const {
    // "Na" is sodium and "Nan" a name, so these are matched as they are spelt.
    static constexpr std::array usual = {""sv,     "NA"sv,   "N/A"sv,  "n/a"sv, "NaN"sv, "nan"sv, "null"sv,
                                         "NULL"sv, "#N/A"sv, "<NA>"sv, "?"sv,   "\\N"sv, "NaT"sv};
    return (std::ranges::find(usual, cell) != usual.end() && !kept_.contains(cell)) || isListed(cell);
}

bool MissingMarks::amongNumbers(std::string_view cell) const {
    static constexpr std::array usual = {"na"sv, "n/a"sv, "n.a."sv, "nan"sv, "-nan"sv, "null"sv, "none"sv,    "nil"sv,
                                         "-"sv,  "--"sv,  "–"sv,    "—"sv,   "."sv,    ".."sv,   "missing"sv, "#nv"sv};
    const bool isFormulaError = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
    if (isFormulaError || amongWords(cell)) {
        return true;
    }
    const std::string word = lowercase(tidyWord(cell));
    return word.empty() || std::ranges::find(usual, word) != usual.end();
}

std::string tidyWord(std::string_view cell) {
    std::string word(cell);
    std::ranges::replace_if(word, [](unsigned char c) { return c < 0x20; }, ' ');
    if (!isAscii(word)) {
        word = typedText(word);
        for (const std::string_view space : {"\u00A0", "\u2009", "\u202F", "\u3000"}) {
            replaceAll(word, space, " ");
        }
        for (const std::string_view invisible : {"\u200B", "\uFEFF", "\u200E"}) {
            replaceAll(word, invisible, "");
        }
    }
    return std::string(trimmed(word));
}

} // namespace paceline::sheet
