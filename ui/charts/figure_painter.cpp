#include "ui/charts/figure_painter.h"

#include "ui/charts/heat_tiles.h"
#include "ui/theme/format.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace paceline {
namespace {

/// The middle of the pixel, where a hairline is sharp.
double crisp(double pixel) {
    return std::floor(pixel) + 0.5;
}

/// A few along a line, shifted from layer to layer so that they do not pile up.
void paintMarks(QPainter& painter, const Figure& figure, const Trace& trace) {
    const Layer& layer = trace.layer;
    const bool isLine = layer.shape == LayerShape::Line || layer.shape == LayerShape::DashedLine;
    if (layer.mark == 0 || trace.faint || (!isLine && layer.shape != LayerShape::Dots)) {
        return;
    }
    const double spacing = isLine ? std::max(figure.area.width() / 7, 36.0) : 0;
    double next = figure.area.left() + spacing * std::fmod(0.382 * (layer.mark + 2 * layer.dash), 1);
    for (const FigurePoint& point : trace.points) {
        if (figure.area.contains(point.pixel) && (!isLine || point.pixel.x() >= next)) {
            paintMark(painter, point.pixel, layer);
            next = std::max(next + spacing, point.pixel.x() + spacing / 2);
        }
    }
}

void paintGrid(QPainter& painter, const Figure& figure) {
    const QRectF& area = figure.area;
    painter.setPen(colours().grid);
    for (const Tick& tick : figure.y.ticks) {
        const double y = crisp(figure.pixelOfY(figure.y, tick.value));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
    }
    painter.setPen(colours().border);
    painter.drawLine(QLineF(area.left(), crisp(area.bottom()), area.right(), crisp(area.bottom())));
    for (const Tick& tick : figure.x.ticks) {
        const double x = crisp(figure.pixelOfX(tick.value));
        painter.drawLine(QLineF(x, area.bottom() + 1, x, area.bottom() + 4));
    }
}

void paintBottomLabels(QPainter& painter, const Figure& figure) {
    const double line = painter.fontMetrics().height();
    const double top = figure.area.bottom() + 4;
    for (const Tick& tick : figure.x.ticks) {
        painter.drawText(QRectF(figure.pixelOfX(tick.value) - 60, top, 120, line), Qt::AlignCenter, tick.label);
    }
    painter.drawText(QRectF(figure.area.left(), top + line, figure.area.width(), line), Qt::AlignCenter,
                     figure.x.axis.title);
}

void paintSideLabels(QPainter& painter, const Figure& figure, const FigureAxis& side, bool onRight) {
    const double line = painter.fontMetrics().height();
    const double left = onRight ? figure.area.right() + 6 : figure.area.left() - 206;
    for (const Tick& tick : side.ticks) {
        painter.drawText(QRectF(left, figure.pixelOfY(side, tick.value) - line / 2, 200, line),
                         Qt::AlignVCenter | (onRight ? Qt::AlignLeft : Qt::AlignRight), tick.label);
    }
    const double inset = Figure::padding + line / 2 - 3;
    const double length = figure.area.height() + 2 * line;
    painter.save();
    painter.translate(onRight ? figure.size.width() - inset : inset, figure.area.center().y());
    painter.rotate(onRight ? 90 : -90);
    painter.drawText(QRectF(-length / 2, -line / 2, length, line), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(side.axis.title, Qt::ElideRight, static_cast<int>(length)));
    painter.restore();
}

void paintMarkers(QPainter& painter, const Figure& figure) {
    for (std::size_t index = 0; index < figure.markers.size(); ++index) {
        const Tick& marker = figure.markers[index];
        const double x = crisp(marker.value);
        painter.setPen(QPen(withAlpha(colours().muted, 0.5), 1, Qt::DotLine));
        painter.drawLine(QLineF(x, figure.area.top(), x, figure.area.bottom()));
        const double next = index + 1 < figure.markers.size() ? figure.markers[index + 1].value : figure.area.right();
        const double width = painter.fontMetrics().horizontalAdvance(marker.label);
        const bool fitsRight = x + width + 6 < next;
        // Among several, a label on the left would seem to belong to the marker before.
        if (fitsRight || (figure.markers.size() == 1 && x - width - 6 > figure.area.left())) {
            const double baseline = figure.area.top() + painter.fontMetrics().ascent() - 2;
            painter.setPen(colours().muted);
            painter.drawText(QPointF(fitsRight ? x + 4 : x - 4 - width, baseline), marker.label);
        }
    }
}

/// A cross for a value that is no number, and an arrowhead for one that lies beyond the top.
void paintOffScale(QPainter& painter, const Trace& trace) {
    painter.setPen(QPen(colourOf(trace.layer.ink), 1.8, Qt::SolidLine, Qt::RoundCap));
    for (const FigurePoint& point : trace.offScale) {
        const bool cross = !std::isfinite(point.value);
        for (const double side : {-3.5, 3.5}) {
            painter.drawLine(point.pixel + QPointF(side, 3.5),
                             point.pixel + (cross ? QPointF(-side, -3.5) : QPointF(0, -2)));
        }
    }
}

void paintBars(QPainter& painter, const Figure& figure, const Trace& trace) {
    const double base = figure.y.scale.log ? figure.area.bottom() : figure.pixelOfY(figure.y, 0);
    const double width = std::max(std::round(trace.barWidth - (trace.barWidth > 8 ? 2 : 0)), 1.0);
    const double line = painter.fontMetrics().height();
    painter.setPen(colours().text);
    for (const FigurePoint& point : trace.points) {
        const QRectF bar =
            QRectF(std::round(point.pixel.x() - width / 2), point.pixel.y(), width, base - point.pixel.y())
                .normalized();
        paintBar(painter, bar, trace.layer);
        const Unit unit = figure.y.axis.unit;
        const QString label =
            unit == Unit::Percent ? QLocale().toString(point.value * 100, 'f', 1) : shownValue(point.value, unit);
        if (painter.fontMetrics().horizontalAdvance("00.0") <= trace.barWidth &&
            painter.fontMetrics().horizontalAdvance(label) <= trace.barWidth + 4) {
            painter.drawText(QRectF(bar.center().x() - 60, bar.top() - line, 120, line), Qt::AlignCenter, label);
        }
    }
}

void paintBarsAndLevels(QPainter& painter, const Figure& figure) {
    painter.save();
    painter.setClipRect(figure.area);
    for (const Trace& trace : figure.traces) {
        if (trace.layer.shape == LayerShape::Bars) {
            paintBars(painter, figure, trace);
        } else if (trace.layer.shape == LayerShape::Level) {
            const double y = crisp(trace.points.front().pixel.y());
            painter.setPen(QPen(colourOf(trace.layer.ink), 1, Qt::DashLine));
            painter.drawLine(QLineF(figure.area.left(), y, figure.area.right(), y));
        }
    }
    painter.restore();
}

} // namespace

void paintFigure(QPainter& painter, const Figure& figure, SeriesPainter& series, int roomForButtons) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(figure.titleFont);
    painter.setPen(colours().text);
    painter.drawText(figure.titleRect, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(figure.title, Qt::ElideRight,
                                                      static_cast<int>(figure.titleRect.width()) - roomForButtons));
    painter.setPen(colours().muted);
    if (figure.placeholder) {
        painter.setFont(scaledFont(figure.titleFont, 1));
        painter.drawText(QRectF({}, figure.size).adjusted(30, 20, -30, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         *figure.placeholder);
        return;
    }
    painter.setFont(figure.labelFont);
    paintBottomLabels(painter, figure);
    paintSideLabels(painter, figure, figure.y, false);
    if (figure.right) {
        paintSideLabels(painter, figure, *figure.right, true);
    }
    if (figure.heat) {
        paintHeatMap(painter, figure);
        return;
    }
    paintLegend(painter, figure.legend);
    paintGrid(painter, figure);
    paintBarsAndLevels(painter, figure);
    paintMarkers(painter, figure);
    series.paint(painter, figure);
    for (const Trace& trace : figure.traces) {
        paintMarks(painter, figure, trace);
        paintOffScale(painter, trace);
    }
}

} // namespace paceline
