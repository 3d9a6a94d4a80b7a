#pragma once

#include <QString>

#include <algorithm>
#include <limits>
#include <vector>

#include "experiment/metric.h"

namespace paceline {

/// The numbers from low to high. Empty until something is included.
struct Span {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    static Span everything() { return {.low = -Span().low, .high = -Span().high}; }

    [[nodiscard]] bool empty() const { return low > high; }
    [[nodiscard]] bool contains(double value) const { return value >= low && value <= high; }
    void include(double value) { *this = {std::min(low, value), std::max(high, value)}; }
};

/// A value with its unit, as a reading under the pointer shows it.
QString shownValue(double value, Unit unit);

struct Tick {
    double value = 0;
    QString label;
};

/// Maps the values of one axis to fractions of its length.
struct Scale {
    Span span{0, 1};
    bool log = false;

    /// Shows all of `data`, with `margin` of the length to spare at each end.
    static Scale around(Span data, bool log, double margin);

    /// False for non-finite values, and on a log axis for those up to zero.
    [[nodiscard]] bool canShow(double value) const;
    [[nodiscard]] double fractionOf(double value) const;
    [[nodiscard]] double valueAt(double fraction) const;
    /// The values between two fractions, or the present span if they are too close or too far apart to draw.
    [[nodiscard]] Span part(double from, double to) const;
    /// Round values, about `most` of them at most.
    [[nodiscard]] std::vector<Tick> ticks(int most, Unit unit) const;
};

} // namespace paceline
