#include "ui/charts/decimation.h"

#include <cmath>

namespace paceline {
namespace {

/// The end of the points from `from` on that lie in `pixel`.
std::size_t endOfPixel(const PackedColumn& x, Span pixel, std::size_t from, std::size_t to) {
    if (x.ascends()) {
        return x.lowerBound(pixel.high, from + 1, to);
    }
    std::size_t end = from + 1;
    while (end < to && pixel.contains(x[end])) {
        ++end;
    }
    return end;
}

void addPixel(Decimated& result, const Samples& y, std::size_t from, std::size_t to, bool logY) {
    const Extremes extremes = y.extremes(from, to);
    if (extremes.nonFinite) {
        result.nonFinite.push_back(extremes.nonFinite.index);
    }
    const Extremes::Entry lowest = logY ? extremes.lowestPositive : extremes.lowest;
    if (!lowest) {
        return;
    }
    const auto [early, late] = std::minmax(lowest.index, extremes.highest.index);
    for (const std::size_t index : {from, early, late, to - 1}) {
        if (Scale{.log = logY}.canShow(y[index]) && (result.drawn.empty() || result.drawn.back() != index)) {
            result.drawn.push_back(index);
        }
    }
}

} // namespace

std::pair<std::size_t, std::size_t> indicesWithin(const PackedColumn& x, Span span) {
    if (!x.ascends()) {
        return {0, x.size()};
    }
    const std::size_t from = x.lowerBound(span.low, 0, x.size());
    return {from, x.lowerBound(std::nextafter(span.high, Span::everything().high), from, x.size())};
}

Decimated decimate(const PackedColumn& x, const Samples& y, const Scale& xScale, int columns, bool logY) {
    auto [from, to] = indicesWithin(x, xScale.span);
    from -= from > 0 ? 1 : 0;
    to += to < x.size() ? 1 : 0;
    Decimated result;
    while (from < to) {
        std::size_t end = from + 1;
        if (xScale.canShow(x[from])) {
            const double pixel = std::floor(xScale.fractionOf(x[from]) * columns);
            end = endOfPixel(x, {xScale.valueAt(pixel / columns), xScale.valueAt((pixel + 1) / columns)}, from, to);
            addPixel(result, y, from, end, logY);
        }
        from = end;
    }
    return result;
}

} // namespace paceline
