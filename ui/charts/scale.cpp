#include "ui/charts/scale.h"

#include "base/numbers.h"
#include "ui/theme/format.h"

#include <QLocale>

#include <cmath>

namespace paceline {
namespace {

/// Leaves room to subtract and to pad without overflow.
constexpr double largestShown = 1e300;

double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (decade * factor >= least) {
            return decade * factor;
        }
    }
    return decade * 10;
}

/// A round value needs no decimal, as in 50 MB.
QString roundValue(double value, Unit unit) {
    if (unit == Unit::Plain && value >= 1e6) {
        // Among powers of ten, one written out in full would widen the whole axis.
        return QString::number(value, 'g', 3).replace("e+0", "e").replace("e+", "e");
    }
    const QString text = shownValue(value, unit);
    return unit == Unit::ByteCount ? QString(text).replace(QLocale().decimalPoint() + "0 ", " ") : text;
}

QString tickLabel(double value, double step, Unit unit) {
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    if (unit == Unit::Percent && std::abs(value) < 1e3) {
        return shownPercent(value, std::max(0, decimals - 2));
    }
    const int digits = std::clamp(static_cast<int>(std::log10(std::max(std::abs(value) / step, 1.0))) + 2, 2, 15);
    if (unit == Unit::ByteCount && step >= 1000) {
        return value == 0 ? shownNumber(0) : roundValue(value, unit);
    }
    return decimals > 5 || std::abs(value) >= 1e9 ? shownNumber(value, digits)
                                                  : QLocale().toString(value, 'f', decimals);
}

std::vector<Tick> linearTicks(Span span, int most, Unit unit) {
    const double step = std::max(roundStep((span.high - span.low) / most), unit == Unit::Count ? 1.0 : 0.0);
    const double first = std::ceil(span.low / step - 1e-9);
    std::vector<Tick> ticks;
    for (int index = 0; index <= most && (first + index) * step <= span.high + step * 1e-9; ++index) {
        const double value = (first + index) * step;
        if (unit != Unit::Count || value >= 0) {
            ticks.push_back({value, tickLabel(value, step, unit)});
        }
    }
    return ticks;
}

std::vector<Tick> decadeTicks(Span span, int every, const std::vector<double>& factors, Unit unit) {
    std::vector<Tick> ticks;
    for (auto power = static_cast<int>(std::floor(std::log10(span.low))); power <= std::log10(span.high); ++power) {
        for (const double factor : factors) {
            if (const double value = factor * std::pow(10, power); power % every == 0 && span.contains(value)) {
                ticks.push_back(
                    {value, unit == Unit::Percent ? tickLabel(value, value, unit) : roundValue(value, unit)});
            }
        }
    }
    return ticks;
}

std::vector<Tick> logTicks(Span span, int most, Unit unit) {
    const double decades = std::log10(span.high) - std::log10(span.low);
    if (decades < 0.8) {
        // Even steps crowd at the top of a log axis.
        const double roomAtTop = std::min((1 - span.low / span.high) / std::log(span.high / span.low), 1.0);
        return linearTicks(span, decades < 0.1 ? most : std::max(static_cast<int>(most * roomAtTop), 3), unit);
    }
    if (decades * 3 <= most) {
        return decadeTicks(span, 1, {1, 2, 5}, unit);
    }
    if (decades * 2 <= most || decades < 2) {
        return decadeTicks(span, 1, {1, 3}, unit);
    }
    return decadeTicks(span, static_cast<int>(std::ceil(decades / most)), {1}, unit);
}

} // namespace

QString shownValue(double value, Unit unit) {
    if (!std::isfinite(value)) {
        return QString::fromStdString(formatExact(value));
    }
    if (unit == Unit::ByteCount && std::abs(value) < 1e18) {
        return QLocale().formattedDataSize(std::llround(value), 1, QLocale::DataSizeSIFormat);
    }
    return unit == Unit::Percent ? shownPercent(value, 2) : shownNumber(value);
}

Scale Scale::around(Span data, bool log, double margin) {
    if (data.empty()) {
        return {log ? Span{0.1, 10} : Span{0, 1}, log};
    }
    const double least = log ? 1 / largestShown : -largestShown;
    data = {std::clamp(data.low, least, largestShown), std::clamp(data.high, least, largestShown)};
    if (data.high - data.low <= std::abs(data.high) * 1e-9 + 1 / largestShown) {
        const double room = std::abs(data.high) < 1 / largestShown ? 1 : std::abs(data.high) * 0.1;
        return {log ? Span{data.low / 2, data.high * 2} : Span{data.low - room, data.high + room}, log};
    }
    return {Scale{data, log}.part(-margin, 1 + margin), log};
}

bool Scale::canShow(double value) const {
    return std::isfinite(value) && (!log || value > 0);
}

double Scale::fractionOf(double value) const {
    if (log) {
        return (std::log(value) - std::log(span.low)) / (std::log(span.high) - std::log(span.low));
    }
    return (value - span.low) / (span.high - span.low);
}

double Scale::valueAt(double fraction) const {
    return log ? std::exp(std::lerp(std::log(span.low), std::log(span.high), fraction))
               : std::lerp(span.low, span.high, fraction);
}

Span Scale::part(double from, double to) const {
    const Span result{valueAt(from), valueAt(to)};
    const double width = result.high - result.low;
    const bool drawable =
        canShow(result.low) && std::isfinite(width) && width > std::abs(result.high) * 1e-12 + 1 / largestShown;
    return drawable ? result : span;
}

std::vector<Tick> Scale::ticks(int most, Unit unit) const {
    most = std::max(most, 3);
    return log ? logTicks(span, most, unit) : linearTicks(span, most, unit);
}

} // namespace paceline
