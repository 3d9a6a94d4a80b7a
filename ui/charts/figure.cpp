#include "ui/charts/figure.h"

#include "ui/charts/decimation.h"
#include "ui/charts/heat_tiles.h"
#include "ui/theme/widgets.h"

#include <QFontMetricsF>
#include <QSet>

#include <cmath>

namespace paceline {
namespace {

bool isDotted(const Layer& layer) {
    return layer.shape == LayerShape::Dots || layer.shape == LayerShape::Rings;
}

bool isBars(const Layer& layer) {
    return layer.shape == LayerShape::Bars;
}

FigureAxis fitX(const Plot& plot, const std::vector<Layer>& layers, const Viewpoint& viewpoint) {
    const bool ownAxis = !plot.x.title.isEmpty();
    const Axis axis = ownAxis ? plot.x : axisOf(viewpoint.x, plot.countsRounds);
    Span data = viewpoint.x == XAxis::Step ? plot.x.atLeast : Span();
    if (!axis.names.isEmpty()) {
        data = {-0.5, static_cast<double>(axis.names.size()) - 0.5};
    }
    for (const Layer& layer : layers) {
        const double room = isBars(layer) ? plot.barWidth / 2 : 0;
        const PackedColumn& x = layer.curve->x(viewpoint.x);
        const std::size_t stride = x.ascends() && !axis.log ? std::max<std::size_t>(x.size() - 1, 1) : 1;
        for (std::size_t index = 0; index < x.size(); index += stride) {
            if (layer.shape != LayerShape::Level && Scale{.log = axis.log}.canShow(x[index])) {
                data.include(x[index] - room);
                data.include(x[index] + room);
            }
        }
    }
    return {axis, viewpoint.xSpan ? Scale{*viewpoint.xSpan, axis.log}
                                  : Scale::around(data, axis.log, axis.log ? 0.04 : 0.012)};
}

void includeValues(Span& data, const Layer& layer, const Curve& curve, XAxis measure, Span visible, bool log) {
    auto [from, to] = indicesWithin(curve.x(measure), layer.shape == LayerShape::Level ? Span::everything() : visible);
    if (to - from < 2 && from > 0 && to < curve.size()) {
        // Zoomed in between two points: the line through them is what shows.
        --from;
        ++to;
    }
    const Extremes extremes = curve.values().extremes(from, to);
    for (const Extremes::Entry& entry : {log ? extremes.lowestPositive : extremes.lowest, extremes.highest}) {
        const double value = std::min(std::max(entry.value, layer.fitWithin.low), layer.fitWithin.high);
        if (entry && Scale{.log = log}.canShow(value)) {
            data.include(value);
        }
    }
}

FigureAxis fitY(const Axis& axis, bool onRight, const std::vector<Layer>& layers, XAxis measure, Span visible) {
    Span data = axis.log && axis.atLeast.low <= 0 ? Span() : axis.atLeast;
    for (const Layer& layer : layers) {
        for (const CurvePointer& curve : {layer.curve, layer.upper}) {
            if (curve && layer.onRightAxis == onRight) {
                includeValues(data, layer, *curve, measure, visible, axis.log);
            }
        }
    }
    if (!axis.log && std::ranges::any_of(layers, isBars) && data.high > 0) {
        // Bars stand on the axis, with room above for their values.
        return {axis, {{std::min(data.low * 1.14, 0.0), data.high * 1.14}}};
    }
    return {axis, Scale::around(data, axis.log, 0.07)};
}

/// The names of an axis that is `length` pixels long, at least `spacing` apart, and cut to `widest`.
std::vector<Tick> namedTicks(const FigureAxis& side, double length, double spacing, double widest,
                             const QFontMetricsF& metrics) {
    const Span span = side.scale.span;
    const double every = std::clamp(std::ceil((span.high - span.low) * spacing / length), 1.0, 1e6);
    std::vector<Tick> ticks;
    for (qsizetype index = 0; index < side.axis.names.size(); index += static_cast<qsizetype>(every)) {
        if (const auto value = static_cast<double>(index); span.contains(value)) {
            ticks.push_back({value, metrics.elidedText(side.axis.names[index], Qt::ElideRight, widest)});
        }
    }
    return ticks;
}

/// Chooses the ticks of a vertical axis, and returns the width that it needs with its title.
double layOutSide(FigureAxis& side, double height, const QFontMetricsF& metrics) {
    side.ticks = side.axis.names.isEmpty()
                     ? side.scale.ticks(static_cast<int>(height / (metrics.height() * 1.6)), side.axis.unit)
                     : namedTicks(side, height, metrics.height() * (side.axis.names.size() > 30 ? 1.4 : 0.85),
                                  metrics.height() * 5, metrics);
    if (side.axis.unit == Unit::Percent) {
        // The axis may go higher, to make room above the values, but no share does.
        std::erase_if(side.ticks, [](const Tick& tick) { return tick.value > 1 + 1e-9; });
    }
    double widest = metrics.horizontalAdvance("0.00");
    for (const Tick& tick : side.ticks) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    return std::ceil(Figure::padding + metrics.height() + widest + 8);
}

void layOutArea(Figure& figure, double top) {
    const QFontMetricsF metrics(figure.labelFont);
    const double height = std::max(std::floor(figure.size.height() - top - 2 * metrics.height() - 11), 1.0);
    const double left = layOutSide(figure.y, height, metrics);
    const double right = figure.right ? layOutSide(*figure.right, height, metrics) : Figure::padding + 6;
    figure.area = {left, std::round(top), std::max(figure.size.width() - left - right, 1.0), height};
    const double labelWidth = metrics.horizontalAdvance(shownValue(figure.x.scale.span.high, figure.x.axis.unit));
    const double spacing = figure.x.scale.log && figure.x.axis.unit != Unit::ByteCount
                               ? metrics.height() * 3
                               : std::max(labelWidth + 16, metrics.height() * 3);
    figure.x.ticks = figure.x.scale.ticks(static_cast<int>(figure.area.width() / spacing), figure.x.axis.unit);
    if (!figure.x.axis.names.isEmpty()) {
        const double each = figure.area.width() / (figure.x.scale.span.high - figure.x.scale.span.low);
        // Numbers, unlike words, are better left out than cut short.
        const QString& last = figure.x.axis.names.back();
        const double least = std::max(metrics.height() * 2,
                                      figure.x.axis.unit == Unit::Count ? metrics.horizontalAdvance(last) + 16 : 0);
        figure.x.ticks = namedTicks(figure.x, figure.area.width(), least, std::clamp(each - 4, least, 120.0), metrics);
    }
}

void layOutHeatMap(Figure& figure, const Plot& plot, const Viewpoint& viewpoint) {
    const auto cellsOf = [](Span centres) { return Span{centres.low - 0.5, centres.high + 0.5}; };
    figure.heat = plot.heat;
    figure.x = {plot.x, {viewpoint.xSpan.value_or(cellsOf(plot.heat->columns))}};
    figure.y = {plot.y, {viewpoint.ySpan.value_or(cellsOf(plot.heat->rows))}};
    layOutArea(figure, figure.titleRect.bottom() + QFontMetricsF(figure.labelFont).height() + 10);
    figure.tiles = tilesOf(figure);
}

/// Puts the bars of each layer beside those of the layer before.
void placeBars(Figure& figure, double groupWidth) {
    const auto layers = static_cast<double>(std::ranges::count_if(figure.traces, isBars, &Trace::layer));
    const Span span = figure.x.scale.span;
    const double width =
        std::min(groupWidth / (span.high - span.low) * figure.area.width() / std::max(layers, 1.0), 120.0);
    double offset = -width * (layers - 1) / 2;
    for (Trace& trace : figure.traces) {
        if (isBars(trace.layer)) {
            trace.barWidth = width;
            for (FigurePoint& point : trace.points) {
                point.pixel.rx() += offset;
            }
            offset += width;
        }
    }
}

/// Whether a study's runs are too many, or too dense, to be drawn in full without a stall.
bool areCrowd(const std::vector<Layer>& layers, double width) {
    constexpr std::size_t mostLayers = 24;
    constexpr double mostPoints = 8000;
    std::size_t count = 0;
    double points = 0;
    for (const Layer& layer : layers) {
        if (layer.variant >= 0) {
            ++count;
            points += std::min(static_cast<double>(layer.curve->size()), 4 * width);
        }
    }
    return count > mostLayers || points > mostPoints;
}

constexpr std::size_t mostMarks = 10'000;

/// Unlike the points of a line, marks between the lowest and the highest are seen.
Decimated everyPoint(const PackedColumn& x, const Samples& y, const Scale& xScale, const Scale& yScale) {
    Decimated all;
    for (std::size_t index = 0; index < x.size(); ++index) {
        if (!std::isfinite(y[index])) {
            all.nonFinite.push_back(index);
        } else if (xScale.canShow(x[index]) && yScale.canShow(y[index])) {
            all.drawn.push_back(index);
        }
    }
    return all;
}

Trace traceOf(const Figure& figure, const Layer& layer, const PackedColumn& x, const Samples& y) {
    const FigureAxis& side = layer.onRightAxis ? *figure.right : figure.y;
    const int columns = std::max(static_cast<int>(figure.area.width()) / (figure.isCrowded ? 4 : 1), 1);
    const Decimated kept = isDotted(layer) && layer.mark > 0 && x.size() <= mostMarks
                               ? everyPoint(x, y, figure.x.scale, side.scale)
                               : decimate(x, y, figure.x.scale, columns, side.scale.log);
    Trace trace{layer};
    const auto markAtEdge = [&](std::size_t index) {
        if (figure.x.scale.span.contains(x[index])) {
            const double edge = y[index] < 0 ? figure.area.bottom() - 5 : figure.area.top() + 5;
            trace.offScale.push_back({{figure.pixelOfX(x[index]), edge}, x[index], y[index]});
        }
    };
    for (const std::size_t index : kept.drawn) {
        if (isDotted(layer) && y[index] > side.scale.span.high && y[index] > layer.fitWithin.high) {
            markAtEdge(index);
        } else {
            trace.points.push_back({{figure.pixelOfX(x[index]), figure.pixelOfY(side, y[index])}, x[index], y[index]});
        }
    }
    std::ranges::for_each(kept.nonFinite, markAtEdge);
    return trace;
}

void addTraces(Figure& figure, const std::vector<Layer>& layers, const Viewpoint& viewpoint) {
    std::ptrdiff_t faintCount = 0;
    for (const Layer& layer : layers) {
        const PackedColumn& x = layer.curve->x(viewpoint.x);
        if (layer.shape == LayerShape::Level) {
            const double value = layer.curve->values()[0];
            figure.traces.push_back(
                {layer, false, {{{figure.area.left(), figure.pixelOfY(figure.y, value)}, 0, value}}});
            continue;
        }
        const bool isSmoothed = layer.noisy && viewpoint.smoothing > 0;
        Trace trace =
            traceOf(figure, layer, x, layer.curve->smoothed(isSmoothed && figure.isCrowded ? viewpoint.smoothing : 0));
        if (layer.upper) {
            trace.upper = traceOf(figure, layer, x, layer.upper->values()).points;
        }
        if (isSmoothed && !figure.isCrowded) {
            trace.faint = true;
            trace.offScale.clear();
            figure.traces.insert(figure.traces.begin() + faintCount++, std::move(trace));
            trace = traceOf(figure, layer, x, layer.curve->smoothed(viewpoint.smoothing));
        }
        if (!isDotted(layer) && !isBars(layer) && layer.shape != LayerShape::Band && layer.curve->size() == 1) {
            trace.layer.shape = LayerShape::Dots;
        }
        figure.traces.push_back(std::move(trace));
    }
}

/// Far enough out to keep a line's direction, near enough for the rasteriser.
double boundedFraction(const Scale& scale, double value) {
    return std::clamp(scale.fractionOf(value), -200.0, 200.0);
}

} // namespace

Figure::Figure(const Plot& plot, Viewpoint viewpoint, QSizeF outerSize, const QFont& font)
    : size(outerSize), titleFont(scaledFont(font, 1, QFont::DemiBold)), labelFont(scaledFont(font, 0.85)),
      title(plot.title), titleRect(padding, title.isEmpty() ? 0 : 9, size.width() - 2 * padding,
                                   title.isEmpty() ? 0 : QFontMetricsF(titleFont).height()) {
    if (plot.heat && !plot.heat->cells.empty()) {
        layOutHeatMap(*this, plot, viewpoint);
        return;
    }
    std::vector<Layer> layers = plot.layers;
    std::erase_if(layers, [](const Layer& layer) { return !layer.curve || layer.curve->size() == 0; });
    if (layers.empty()) {
        placeholder = plot.placeholder;
        return;
    }
    std::erase_if(layers, [&](const Layer& layer) { return viewpoint.hidden.contains(layer.legend); });
    if (!plot.x.title.isEmpty()) {
        // The user may have picked a measure before the plot had an axis of its own.
        viewpoint.x = XAxis::Step;
    }
    x = fitX(plot, layers, viewpoint);
    Axis left = plot.y;
    left.log = viewpoint.logY.value_or(left.log);
    y = fitY(left, false, layers, viewpoint.x, x.scale.span);
    if (viewpoint.ySpan) {
        y.scale.span = *viewpoint.ySpan;
    }
    if (std::ranges::any_of(layers, &Layer::onRightAxis)) {
        right = fitY(plot.right, true, layers, viewpoint.x, x.scale.span);
    }
    if (viewpoint.showsLegend) {
        legend = legendOf(plot, viewpoint.hidden);
    }
    const double line = QFontMetricsF(labelFont).height();
    const QRectF room(padding, titleRect.bottom() + 3, titleRect.width(),
                      line * std::max(std::floor(size.height() / 6 / line), 2.0));
    layOutArea(*this, layOutLegend(legend, room, labelFont) + 7);
    isCrowded = areCrowd(layers, area.width());
    addTraces(*this, layers, viewpoint);
    placeBars(*this, plot.barWidth);
    for (const Marker& marker : plot.markers) {
        if (const double at = marker.at->x(viewpoint.x)[0]; x.scale.span.contains(at)) {
            markers.push_back({pixelOfX(at), marker.label});
        }
    }
}

double Figure::pixelOfX(double value) const {
    return area.left() + boundedFraction(x.scale, value) * area.width();
}

double Figure::pixelOfY(const FigureAxis& side, double value) const {
    return area.bottom() - boundedFraction(side.scale, value) * area.height();
}

QPointF Figure::fractionAt(QPointF pixel) const {
    return {(pixel.x() - area.left()) / area.width(), (area.bottom() - pixel.y()) / area.height()};
}

std::size_t Figure::pointCount() const {
    std::size_t count = tiles.size();
    for (const Trace& trace : traces) {
        count += trace.points.size();
    }
    return count;
}

} // namespace paceline
