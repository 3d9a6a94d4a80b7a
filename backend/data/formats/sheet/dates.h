#pragma once

#include <optional>
#include <string_view>

namespace paceline::sheet {

/// A date as days since 1970, with its time of day as a fraction; or a time of day alone.
/// 01/02/2030 has a value in each order, 13/02/2030 in one, and 2030-02-01 the same in both.
struct Date {
    std::optional<double> dayFirst;
    std::optional<double> monthFirst;

    [[nodiscard]] std::optional<double> value(bool isDayFirst) const { return isDayFirst ? dayFirst : monthFirst; }
};

/// Nothing if the cell is no date in either order.
std::optional<Date> parseDate(std::string_view cell);

} // namespace paceline::sheet
