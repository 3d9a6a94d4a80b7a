#include "base/numbers.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace paceline {
namespace {

template <typename... Format>
void append(std::string& out, double value, Format... format) {
    if (std::isnan(value)) {
        out += "nan"; // to_chars would keep the sign bit.
        return;
    }
    std::array<char, 384> buffer;
    out.append(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format...).ptr);
}

template <typename Number>
std::optional<Number> parse(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number value{};
    const auto result = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (result.ec != std::errc() || result.ptr != text.data() + text.size()) {
        return std::nullopt;
    }
    return value;
}

std::string twoDigits(std::int64_t value) {
    return (value < 10 ? "0" : "") + std::to_string(value);
}

} // namespace

void appendExact(std::string& out, double value) {
    append(out, value);
}

std::string formatExact(double value) {
    std::string out;
    append(out, value);
    return out;
}

std::string formatRounded(double value, int significantDigits) {
    std::string out;
    append(out, value, std::chars_format::general, significantDigits);
    return out;
}

std::string formatFixed(double value, int decimals) {
    std::string out;
    append(out, value, std::chars_format::fixed, decimals);
    return out;
}

std::string formatDuration(double seconds) {
    const std::int64_t whole = std::llround(std::clamp(seconds, 0.0, 1e12));
    const std::int64_t minutes = whole / 60;
    const std::string head =
        minutes < 60 ? std::to_string(minutes) : std::to_string(minutes / 60) + ":" + twoDigits(minutes % 60);
    return head + ":" + twoDigits(whole % 60);
}

std::optional<double> parseReal(std::string_view text) {
    return parse<double>(text);
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parse<std::int64_t>(text);
}

} // namespace paceline
