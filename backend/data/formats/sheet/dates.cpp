#include "data/formats/sheet/dates.h"

#include "base/spelling.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace paceline::sheet {
namespace {

constexpr std::size_t longestDate = 48;
constexpr double secondsInDay = 86'400;

/// A run of digits, or the name of a month.
struct DatePart {
    int value = 0;
    std::size_t digits = 0;
    bool isMonth = false;
};

class DateScanner {
public:
    explicit DateScanner(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

    bool take(std::string_view word) {
        const bool isThere = rest_.starts_with(word);
        rest_.remove_prefix(isThere ? word.size() : 0);
        return isThere;
    }

    /// The first of the marks between two parts, or 0.
    char takeMark() {
        const std::size_t size = std::min({rest_.find_first_not_of("-/., "), rest_.size(), std::size_t{2}});
        const char mark = size == 0 ? '\0' : rest_.front();
        rest_.remove_prefix(size);
        return mark;
    }

    DatePart takeNumber() {
        DatePart part;
        for (; part.digits < 9 && !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9'; ++part.digits) {
            part.value = 10 * part.value + (rest_.front() - '0');
            rest_.remove_prefix(1);
        }
        return part;
    }

    DatePart takePart() {
        static constexpr std::array<std::string_view, 12> months = {"january",   "february", "march",    "april",
                                                                    "may",       "june",     "july",     "august",
                                                                    "september", "october",  "november", "december"};
        for (int month = 0; const std::string_view name : months) {
            if (++month; take(name) || take(name.substr(0, 4)) || take(name.substr(0, 3))) {
                return {.value = month, .isMonth = true};
            }
        }
        return takeNumber();
    }

    /// All that is left, as a time of day in UTC, in days.
    std::optional<double> takeTime() {
        const DatePart hours = takeNumber();
        const DatePart minutes = take(":") ? takeNumber() : DatePart();
        const DatePart seconds = take(":") ? takeNumber() : DatePart{.digits = 2};
        const DatePart fraction = take(".") ? takeNumber() : DatePart();
        take(" ");
        const int hour = take("am") ? hours.value % 12 : (take("pm") ? hours.value % 12 + 12 : hours.value);
        const double total = 3600.0 * hour + 60.0 * minutes.value + seconds.value - 60.0 * takeZone() +
                             fraction.value / std::pow(10, fraction.digits);
        const bool isTime = hours.digits > 0 && hours.digits <= 2 && hours.value <= 24 && minutes.digits == 2 &&
                            minutes.value < 60 && seconds.digits == 2 && seconds.value <= 60;
        return isTime && atEnd() ? std::optional(total / secondsInDay) : std::nullopt;
    }

private:
    /// In minutes ahead of UTC.
    double takeZone() {
        for (const std::string_view name : {"z", "utc", "gmt"}) {
            take(name);
        }
        const double sign = take("+") ? 1 : (take("-") ? -1 : 0);
        const DatePart zone = sign != 0 ? takeNumber() : DatePart();
        const int hours = zone.digits == 4 ? zone.value / 100 : zone.value;
        const int minutes = zone.digits == 4 ? zone.value % 100 : (sign != 0 && take(":") ? takeNumber().value : 0);
        return sign * (60.0 * hours + minutes);
    }

    std::string_view rest_;
};

std::optional<double> daysOf(DatePart year, DatePart month, DatePart day) {
    if ((year.digits != 2 && year.digits != 4) || month.digits > 2 || day.digits > 2 || day.isMonth) {
        return std::nullopt;
    }
    // Two digits are read as POSIX says.
    const int century = year.digits == 4 ? 0 : (year.value < 69 ? 2000 : 1900);
    const auto date = std::chrono::year(century + year.value) / month.value / day.value;
    return date.ok() ? std::optional<double>(std::chrono::sys_days(date).time_since_epoch().count()) : std::nullopt;
}

Date takeDate(DateScanner& scanner) {
    const auto inBothOrders = [](std::optional<double> days) { return Date{days, days}; };
    const DatePart first = scanner.takePart();
    const char mark = scanner.takeMark();
    const DatePart second = scanner.takePart();
    if (scanner.atEnd()) {
        const bool isIso =
            first.digits == 4 && first.value >= 1500 && first.value < 2500 && second.digits == 2 && mark == '-';
        return inBothOrders(isIso ? daysOf(first, second, {1})
                                  : (first.isMonth && second.digits == 4 ? daysOf(second, first, {1}) : std::nullopt));
    }
    const char nextMark = scanner.takeMark();
    const DatePart third = scanner.takeNumber();
    if (first.isMonth) {
        return inBothOrders(daysOf(third, first, second));
    }
    if (!second.isMonth && (mark != nextMark || (mark != '-' && mark != '/' && mark != '.'))) {
        return {};
    }
    if (first.digits == 4) {
        return inBothOrders(daysOf(first, second, third));
    }
    // 1.2.10 is a version, and 10-11-12 could be anything.
    if (!second.isMonth && third.digits == 2 && mark != '/' && (mark == '-' || first.digits + second.digits < 4)) {
        return {};
    }
    return second.isMonth || mark == '.' ? inBothOrders(daysOf(third, second, first))
                                         : Date{daysOf(third, second, first), daysOf(third, first, second)};
}

} // namespace

std::optional<Date> parseDate(std::string_view cell) {
    if (cell.size() < 4 || cell.size() > longestDate) {
        return std::nullopt;
    }
    const std::string text = lowercase(cell);
    if (const auto time = DateScanner(text).takeTime()) {
        return Date{time, time};
    }
    DateScanner scanner(text);
    const Date date = takeDate(scanner);
    const bool hasTime = scanner.take("t") || scanner.takeMark() != 0;
    const std::optional<double> time = hasTime || !scanner.atEnd() ? scanner.takeTime() : 0.0;
    if (!time || (!date.dayFirst && !date.monthFirst)) {
        return std::nullopt;
    }
    const auto withTime = [&time](std::optional<double> days) { return days ? std::optional(*days + *time) : days; };
    return Date{withTime(date.dayFirst), withTime(date.monthFirst)};
}

} // namespace paceline::sheet
