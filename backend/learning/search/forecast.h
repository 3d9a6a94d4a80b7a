#pragma once

#include <span>

namespace paceline {

/// a·e^(bx) + c with b < 0, held in a form that stays exact as b nears 0 and the curve a straight line.
struct DecayCurve {
    double start = 0;
    /// The slope at x = 0.
    double slope = 0;
    double decay = 1;

    [[nodiscard]] double operator()(double x) const;
};

struct OutlierFilter {
    int passes = 10;
    /// The share of the points that a pass looks at; with 0, exactly one point.
    double fraction = 0.03;
};

/// The AutoLRS forecast of finite losses at x = 0, 1, …: drops early outliers, smooths with a parabola, and fits
/// the curve to that. Finite for any number of points from one up.
DecayCurve forecastLoss(std::span<const double> losses, const OutlierFilter& filter);

} // namespace paceline
