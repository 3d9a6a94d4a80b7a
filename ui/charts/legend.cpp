#include "ui/charts/legend.h"

#include "ui/theme/theme.h"

#include <numbers>

namespace paceline {
namespace {

bool isStroke(const Layer& layer) {
    return layer.shape == LayerShape::Line || layer.shape == LayerShape::DashedLine || layer.shape == LayerShape::Level;
}

/// A pattern needs more than a colour does.
double swatchWidthOf(const Legend& legend) {
    const bool hasPatterns = std::ranges::any_of(legend, [](const LegendEntry& entry) {
        return entry.sample && isStroke(*entry.sample) && (entry.sample->dash > 0 || entry.sample->mark > 0);
    });
    return hasPatterns ? 33 : 16;
}

void paintSwatch(QPainter& painter, const QRectF& box, const Layer& layer) {
    const QColor colour = colourOf(layer.ink);
    const QPointF centre = box.center();
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(Qt::NoBrush);
    if (isStroke(layer)) {
        painter.setPen(penOf(layer, box.width() > 20 ? 1.5 : 2));
        painter.drawLine(QLineF(box.left(), centre.y(), box.right(), centre.y()));
    } else if (layer.shape == LayerShape::Rings) {
        painter.drawEllipse(centre, 4.5, 4.5);
    } else if (layer.shape == LayerShape::Bars) {
        paintBar(painter, QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), layer);
    } else if (layer.shape == LayerShape::Band) {
        painter.fillRect(QRectF(centre - QPointF(6, 4), QSizeF(12, 8)), withAlpha(colour, 0.25));
    }
    if (layer.shape == LayerShape::Dots || (isStroke(layer) && layer.mark > 0)) {
        paintMark(painter, centre, layer);
    }
}

} // namespace

Legend legendOf(const Plot& plot, const QStringList& hidden) {
    Legend legend;
    QHash<QString, std::size_t> places;
    for (Layer layer : plot.layers) {
        if (layer.legend.isEmpty() || !layer.curve || layer.curve->size() == 0) {
            continue;
        }
        layer.ink = layer.legendInk.value_or(layer.ink);
        if (!plot.dashNames.isEmpty()) {
            layer.dash = 0;
        }
        if (!places.contains(layer.legend)) {
            places[layer.legend] = legend.size();
            legend.push_back({layer.legend, layer.legend, layer, true, hidden.contains(layer.legend)});
        } else if (Layer& sample = *legend[places[layer.legend]].sample; sample.shape == LayerShape::Band) {
            sample = layer;
        }
    }
    for (int dash = 0; dash < plot.dashNames.size() && !legend.empty(); ++dash) {
        if (plot.dashNames[dash].isEmpty()) {
            continue;
        }
        legend.push_back({plot.dashNames[dash], plot.dashNames[dash], Layer{.ink = textInk, .dash = dash}, false});
    }
    return legend;
}

double layOutLegend(Legend& legend, const QRectF& room, const QFont& font) {
    constexpr double gap = 13;
    const QFontMetricsF metrics(font);
    const double swatch = swatchWidthOf(legend);
    const double roomForCount = metrics.horizontalAdvance("+000");
    const bool isBounded = std::isfinite(room.height());
    QPointF at = room.topLeft();
    double bottom = room.top();
    for (std::size_t place = 0; place < legend.size(); ++place) {
        LegendEntry& entry = legend[place];
        if (isBounded) {
            entry.text = metrics.elidedText(entry.text, Qt::ElideMiddle, room.width() - swatch - roomForCount);
        }
        const QRectF words = metrics.boundingRect({0, 0, room.width() - swatch, 0}, Qt::TextWordWrap, entry.text);
        const double width = swatch + std::ceil(words.width()) + 1;
        const bool isLastRow = bottom + metrics.height() > room.bottom() + 1;
        const double end = room.right() - (isLastRow && place + 1 < legend.size() ? roomForCount : 0);
        if (at.x() > room.left() && at.x() + width > end) {
            if (isLastRow) {
                const QString count = "+" + QString::number(legend.size() - place);
                legend.resize(place);
                legend.push_back(
                    {.text = count, .hasLayers = false, .rect = {at, QSizeF(roomForCount, metrics.height())}});
                break;
            }
            at = {room.left(), bottom};
        }
        entry.rect = {at, QSizeF(width, std::max(words.height(), metrics.height()))};
        bottom = std::max(bottom, entry.rect.bottom());
        at.rx() += width + gap;
    }
    return bottom;
}

void paintLegend(QPainter& painter, const Legend& legend) {
    const double swatch = swatchWidthOf(legend);
    for (const LegendEntry& entry : legend) {
        painter.save();
        painter.setOpacity(entry.isHidden ? 0.35 : 1);
        if (entry.sample) {
            paintSwatch(painter, {entry.rect.topLeft() + QPointF(1, 0), QSizeF(swatch - 6, entry.rect.height())},
                        *entry.sample);
        }
        painter.setPen(colours().muted);
        painter.drawText(entry.rect.adjusted(entry.sample ? swatch : 0, 0, 6, 0),
                         Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextDontClip, entry.text);
        painter.restore();
    }
}

QPen penOf(const Layer& layer, double width) {
    static const std::array<QList<qreal>, dashCount> patterns = {
        {{}, {4, 2.5}, {1, 1.7}, {5, 1.7, 1, 1.7}, {8, 3}, {4, 1.5, 1, 1.5, 1, 1.5}}};
    QPen pen(colourOf(layer.ink), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (layer.shape != LayerShape::Line) {
        pen.setDashPattern({2.5, 1.5});
    } else if (layer.dash % dashCount > 0) {
        pen.setDashPattern(patterns.at(layer.dash % dashCount));
    }
    return pen;
}

void paintMark(QPainter& painter, QPointF centre, const Layer& layer) {
    struct Shape {
        int corners;
        double radius;
        /// Of the first corner from the top, in turns.
        double turn;
    };
    static constexpr std::array<Shape, 5> shapes = {
        {{0, 2.8, 0}, {4, 3.6, 0.125}, {3, 4, 0}, {4, 3.8, 0}, {3, 4, 0.5}}};
    const auto number = static_cast<std::size_t>(std::max(layer.mark - 1, 0));
    const Shape& shape = shapes.at(number % shapes.size());
    // The second and the fourth of every five are hollow, and the next five are the other way round.
    const bool isHollow = number % 2 == 1;
    painter.setPen(QPen(colourOf(layer.ink), 1, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(isHollow ? colours().card : colourOf(layer.ink));
    QPolygonF corners;
    for (int corner = 0; corner < shape.corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (shape.turn + static_cast<double>(corner) / shape.corners);
        corners << centre + shape.radius * QPointF(std::sin(angle), -std::cos(angle));
    }
    corners.isEmpty() ? painter.drawEllipse(centre, shape.radius, shape.radius) : painter.drawPolygon(corners);
}

void paintBar(QPainter& painter, const QRectF& bar, const Layer& layer) {
    painter.fillRect(bar, colourOf(layer.ink));
    // Each bit is one direction. Qt's own patterns would go into a PDF as images.
    const auto hatching = static_cast<unsigned>(std::max(layer.mark - 1, 0)) % 8;
    if (hatching == 0) {
        return;
    }
    painter.save();
    painter.setClipRect(bar, Qt::IntersectClip);
    painter.setPen(QPen(colours().card, 0.9));
    const double reach = bar.width();
    const int lines = std::min(static_cast<int>((bar.height() + reach) / 5), 1000);
    for (int line = 0; line <= lines; ++line) {
        const double y = bar.top() + 5 * line;
        const std::array strokes = {QLineF(bar.left(), y, bar.right(), y - reach),
                                    QLineF(bar.left(), y - reach, bar.right(), y),
                                    QLineF(bar.left(), y, bar.right(), y)};
        for (unsigned bit = 0; bit < strokes.size(); ++bit) {
            if ((hatching >> bit & 1U) != 0) {
                painter.drawLine(strokes.at(bit));
            }
        }
    }
    painter.restore();
}

} // namespace paceline
