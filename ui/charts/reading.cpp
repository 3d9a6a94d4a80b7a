#include "ui/charts/reading.h"

#include "ui/charts/heat_tiles.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace paceline {
namespace {

constexpr std::size_t mostRows = 6;

struct Candidate {
    const Trace* trace = nullptr;
    FigurePoint point;
    double distance = Span::everything().high;
};

/// With `onlyAt`, among the points of that x.
Candidate nearestOf(const Figure& figure, const Trace& trace, QPointF pointer, std::optional<double> onlyAt) {
    Candidate best;
    for (const auto* points : {&trace.points, &trace.offScale}) {
        for (const FigurePoint& point : *points) {
            // A reader follows a curve from left to right, so height counts for less.
            const double distance = std::hypot(point.pixel.x() - pointer.x(), (point.pixel.y() - pointer.y()) / 4);
            if (distance < best.distance && figure.area.contains(point.pixel) && (!onlyAt || point.x == *onlyAt)) {
                best = {&trace, point, distance};
            }
        }
    }
    return best;
}

std::vector<Candidate> candidatesNear(const Figure& figure, QPointF pointer, std::optional<double> onlyAt) {
    std::vector<Candidate> candidates;
    for (const Trace& trace : figure.traces) {
        if (trace.faint || trace.layer.shape == LayerShape::Band || trace.layer.shape == LayerShape::Level) {
            continue;
        }
        if (const Candidate nearest = nearestOf(figure, trace, pointer, onlyAt); nearest.trace != nullptr) {
            candidates.push_back(nearest);
        }
    }
    std::ranges::sort(candidates, {}, &Candidate::distance);
    candidates.resize(std::min(candidates.size(), mostRows));
    return candidates;
}

QRectF readingBox(const Figure& figure, const Reading& reading, const QFontMetricsF& metrics) {
    double width = metrics.horizontalAdvance(reading.heading);
    for (const Reading::Row& row : reading.rows) {
        width = std::max(width, metrics.horizontalAdvance(row.name + row.value) + 30);
    }
    const QSizeF size(std::ceil(std::min(width + 18, figure.size.width() - 8)),
                      std::ceil(metrics.height() * static_cast<double>(reading.rows.size() + 1) + 12));
    const QPointF anchor = reading.rows.front().pixel;
    const double left =
        anchor.x() + 12 + size.width() < figure.size.width() ? anchor.x() + 12 : anchor.x() - 12 - size.width();
    const double top = std::min(anchor.y() - size.height() - 8, figure.size.height() - size.height() - 4);
    return {QPointF(std::round(std::max(left, 4.0)), std::round(std::max(top, figure.titleRect.bottom() + 4))), size};
}

} // namespace

Reading readingAt(const Figure& figure, QPointF pointer) {
    if (figure.heat) {
        return heatReadingAt(figure, pointer);
    }
    const std::vector<Candidate> nearest = candidatesNear(figure, pointer, std::nullopt);
    if (nearest.empty() || !figure.area.contains(pointer)) {
        return {};
    }
    const double x = nearest.front().point.x;
    Reading reading{figure.x.axis.reading(x)};
    for (const auto& [trace, point, distance] : candidatesNear(figure, pointer, x)) {
        const Unit unit = (trace->layer.onRightAxis ? *figure.right : figure.y).axis.unit;
        reading.rows.push_back({trace->layer.name, shownValue(point.value, unit), trace->layer.ink, point.pixel});
    }
    for (const Trace& trace : figure.traces) {
        if (trace.layer.shape == LayerShape::Level) {
            const FigurePoint& level = trace.points.front();
            reading.rows.push_back({trace.layer.name,
                                    shownValue(level.value, figure.y.axis.unit),
                                    trace.layer.ink,
                                    {reading.rows.front().pixel.x(), level.pixel.y()}});
        }
    }
    return reading;
}

void paintReading(QPainter& painter, const Figure& figure, const Reading& reading) {
    if (reading.rows.empty()) {
        return;
    }
    const auto dot = [&painter](QPointF centre, Ink ink) {
        painter.setPen(QPen(colours().card, 1.5));
        painter.setBrush(colourOf(ink));
        painter.drawEllipse(centre, 4, 4);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(figure.labelFont);
    painter.fillRect(QRectF(std::floor(reading.rows.front().pixel.x()), figure.area.top(), 1, figure.area.height()),
                     withAlpha(colours().muted, 0.5));
    for (const Reading::Row& row : reading.rows) {
        dot(row.pixel, row.ink);
    }
    const QFontMetricsF metrics(figure.labelFont);
    const QRectF box = readingBox(figure, reading, metrics);
    drawBox(painter, box, colours().card, colours().border, 6);
    QRectF line(box.left() + 9, box.top() + 6, box.width() - 18, metrics.height());
    painter.setPen(colours().muted);
    painter.drawText(line, Qt::AlignVCenter, reading.heading);
    for (const Reading::Row& row : reading.rows) {
        line.translate(0, metrics.height());
        dot({line.left() + 4, line.center().y()}, row.ink);
        painter.setPen(colours().text);
        const double room = line.width() - metrics.horizontalAdvance(row.value) - 20;
        painter.drawText(line.adjusted(14, 0, 0, 0), Qt::AlignVCenter,
                         metrics.elidedText(row.name, Qt::ElideRight, room));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, row.value);
    }
}

} // namespace paceline
