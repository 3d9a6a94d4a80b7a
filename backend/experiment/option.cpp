#include "experiment/option.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "experiment/search_space.h"
#include "experiment/words.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace paceline {
namespace {

constexpr std::size_t longestString = 4096;
constexpr std::size_t longestList = 10000;

std::string formatBound(double value) {
    return value == std::floor(value) && std::abs(value) < 1e18 ? formatFixed(value, 0) : formatExact(value);
}

[[noreturn]] void refuse(const Option& option, const Text& wanted, const Value& given, const Text& hint = {}) {
    throw InputError(Text::tr("%1 must be %2, not “%3”.")
                         .arg(option.key)
                         .arg(wanted)
                         .arg(abbreviated(formatValue(given)))
                         .then(hint));
}

bool asFlag(const Option& option, const Value& value) {
    const std::string word = lowercase(trimmed(formatValue(value)));
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return true;
    }
    if (word != "false" && word != "no" && word != "off" && word != "0") {
        refuse(option, Text::tr("true or false"), value);
    }
    return false;
}

/// The text of a number without TOML's underscores between digits.
std::string numeral(const Value& value) {
    std::string text(trimmed(formatValue(value)));
    std::erase(text, '_');
    return text;
}

double asReal(const Option& option, const Value& value) {
    const std::string text = numeral(value);
    const auto number = parseReal(text);
    if (!number || !std::isfinite(*number)) {
        const bool hasComma = text.find(',') != std::string::npos && !text.starts_with('[');
        refuse(option, Text::tr("a number"), value,
               hasComma ? Text::tr("Write decimals with a point, and thousands with no separator.") : Text());
    }
    if (!option.range.contains(*number)) {
        refuse(option, option.range.describe(), value);
    }
    return *number;
}

std::int64_t asInteger(const Option& option, const Value& value) {
    const double number = asReal(option, value);
    if (const auto exact = parseInteger(numeral(value))) {
        return *exact;
    }
    if (number != std::floor(number) || std::abs(number) > 0x1p53) {
        refuse(option, Text::tr("a whole number"), value);
    }
    return static_cast<std::int64_t>(number);
}

std::vector<Value> elements(const Option& option, const Value& value) {
    std::vector<Value> result = splitList(formatValue(value));
    if (result.size() > longestList) {
        refuse(option, Text::tr("a list of at most %1 numbers").arg(longestList), value);
    }
    return result;
}

Integers asIntegers(const Option& option, const Value& value) {
    Integers result;
    for (const Value& element : elements(option, value)) {
        result.push_back(asInteger(option, element));
    }
    return result;
}

Reals asInterval(const Option& option, const Value& value) {
    const std::vector<Value> ends = elements(option, value);
    // "1,5" could be one and a half, so a pair needs its brackets or a space.
    const bool ambiguous = ends.size() == 2 && formatValue(value).find_first_of("[ ") == std::string::npos;
    if (ends.empty() || ends.size() > 2 || ambiguous || asReal(option, ends.front()) > asReal(option, ends.back())) {
        refuse(option, Text::tr("one number or [low, high]"), value);
    }
    return {asReal(option, ends.front()), asReal(option, ends.back())};
}

std::string asLine(const Option& option, std::string text) {
    if (text.size() > longestString || hasControlCharacter(text)) {
        throw InputError(Text::tr("%1 must be one line of at most %2 bytes, with no control characters.")
                             .arg(option.key)
                             .arg(longestString));
    }
    return text;
}

std::string asChoice(const Option& option, const Value& value) {
    std::string word = lowercase(trimmed(formatValue(value)));
    const std::vector<std::string> names = option.choiceNames();
    if (std::ranges::find(names, word) == names.end()) {
        refuse(option, Text::tr("one of %1").arg(joined(names, ", ")), value, didYouMean(word, names));
    }
    return word;
}

Value asFile(const Option& option, const Value& value, const Path& base) {
    const std::string text = asLine(option, storedPath(formatValue(value)));
    if (text.empty()) {
        return {};
    }
    const bool builtIn = std::ranges::find(option.choices, text, &Choice::name) != option.choices.end();
    // A path on a remote host is for that host to resolve.
    return builtIn || text.starts_with(onHostPrefix) ? text : resolvePath(text, base).string();
}

Value asParameter(const Option& option, const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    const auto* number = std::get_if<double>(&value);
    if (text != nullptr && text->size() > longestString) {
        refuse(option, Text::tr("a text of at most %1 bytes").arg(longestString), value);
    }
    // JSON could not store it as a number.
    return number != nullptr && !std::isfinite(*number) ? formatExact(*number) : value;
}

std::string formatOne(const Strings& words) {
    return joinWords(words);
}
std::string formatOne(std::monostate) {
    return "";
}
std::string formatOne(bool flag) {
    return flag ? "true" : "false";
}
std::string formatOne(std::int64_t number) {
    return std::to_string(number);
}
std::string formatOne(double number) {
    return formatBound(number);
}
std::string formatOne(const std::string& text) {
    return text;
}
std::string formatOne(const SearchSpace& space) {
    return formatSearchSpace(space);
}
template <typename Number>
std::string formatOne(const std::vector<Number>& list) {
    std::vector<std::string> parts;
    parts.reserve(list.size());
    for (const Number element : list) {
        parts.push_back(formatOne(element));
    }
    return "[" + joined(parts, ", ") + "]";
}

} // namespace

bool Range::contains(double value) const {
    return (excludesLow ? value > low : value >= low) && (excludesHigh ? value < high : value <= high);
}

Text Range::describe() const {
    Text from = (excludesLow ? Text::tr("above %1") : Text::tr("at least %1")).arg(numberText(formatBound(low)));
    Text to = (excludesHigh ? Text::tr("below %1") : Text::tr("at most %1")).arg(numberText(formatBound(high)));
    if (std::isfinite(low) && std::isfinite(high)) {
        return Text::tr("%1 and %2").arg(from).arg(to);
    }
    if (std::isfinite(low)) {
        return from;
    }
    return std::isfinite(high) ? to : Text::tr("a number");
}

Value Option::accept(const Value& value, const Path& base) const {
    if (std::holds_alternative<std::monostate>(value)) {
        return value;
    }
    switch (type) {
    case OptionType::Flag: return asFlag(*this, value);
    case OptionType::Integer: return asInteger(*this, value);
    case OptionType::Real: return asReal(*this, value);
    case OptionType::String: return asLine(*this, typedText(formatValue(value)));
    case OptionType::Choice: return asChoice(*this, value);
    case OptionType::File: return asFile(*this, value, base);
    case OptionType::IntegerList: return asIntegers(*this, value);
    case OptionType::Interval: return asInterval(*this, value);
    case OptionType::Space: return parseSearchSpace(formatValue(value));
    case OptionType::Folder: return asFile(*this, value, base);
    case OptionType::WordList:
        return std::holds_alternative<Strings>(value) ? value : splitWords(key, formatValue(value));
    case OptionType::Parameter: return asParameter(*this, value);
    }
    return {};
}

std::vector<std::string> Option::choiceNames() const {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const Choice& choice : choices) {
        names.push_back(choice.name);
    }
    return names;
}

std::vector<Value> splitList(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    std::vector<Value> result;
    std::string element;
    int depth = 0;
    char quote = 0;
    for (const char c : std::string(text) + ",") {
        depth += quote == 0 ? (c == '[') - (c == ']') : 0;
        if (quote != 0 ? c == quote : c == '"' || c == '\'') {
            quote = quote == 0 ? c : '\0';
        } else if (quote != 0 || depth > 0 || (c != ',' && c != ';' && c != ' ')) {
            element += c;
        } else if (!element.empty()) {
            result.emplace_back(std::exchange(element, {}));
        }
    }
    if (!element.empty()) { // A bracket or a quote was never closed. The option will refuse it.
        result.emplace_back(std::string(text));
    }
    return result;
}

std::string formatValue(const Value& value) {
    return std::visit([](const auto& held) { return formatOne(held); }, value);
}

} // namespace paceline
