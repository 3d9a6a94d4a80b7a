#include "ui/charts/heat_tiles.h"

#include "ui/theme/format.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace paceline {
namespace {

constexpr double smallestTile = 2;

/// Groups the columns, or the rows, that are in sight.
struct Bins {
    int first = 0;
    int cellsEach = 1;
    int count = 0;

    Bins(Span all, Span shown, double pixels) {
        const double low = std::clamp(std::round(shown.low), all.low, all.high);
        const double cells = std::clamp(std::round(shown.high), all.low, all.high) - low + 1;
        first = static_cast<int>(low);
        cellsEach =
            static_cast<int>(std::clamp(std::ceil((shown.high - shown.low) * smallestTile / pixels), 1.0, cells));
        count = static_cast<int>(std::ceil(cells / cellsEach));
    }

    /// Negative for a cell out of sight.
    [[nodiscard]] int of(int cell) const {
        return cell >= first && (cell - first) / cellsEach < count ? (cell - first) / cellsEach : -1;
    }
    [[nodiscard]] double edge(int bin) const { return first + bin * cellsEach - 0.5; }
};

double heatOf(const HeatMap& map, double value) {
    const double lowest = map.lowest.value_or(0);
    const double fraction =
        map.highest > lowest ? std::clamp((value - lowest) / (map.highest - lowest), 0.0, 1.0) : 0.5;
    // The root keeps small values apart, which are most of them.
    return map.lowest ? fraction : std::sqrt(fraction);
}

QColor heatColour(double heat) {
    const auto strength = static_cast<float>(0.07 + 0.93 * heat);
    const QColor from = colours().card;
    const QColor to = colours().accent;
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), strength),
                            std::lerp(from.greenF(), to.greenF(), strength),
                            std::lerp(from.blueF(), to.blueF(), strength));
}

Ink inkOfMark(HeatMap::Mark mark) {
    return static_cast<Ink>(mark);
}

QString nameOfMark(const HeatMap& map, HeatMap::Mark mark) {
    return mark == HeatMap::Mark::Ring ? map.ringName : (mark == HeatMap::Mark::Cross ? map.crossName : map.arrowName);
}

void paintCellMark(QPainter& painter, const QRectF& tile, HeatMap::Mark mark) {
    painter.fillRect(tile, colourOf(inkOfMark(mark)));
    if (std::min(tile.width(), tile.height()) < 8) {
        return;
    }
    const QRectF sign(tile.center() - QPointF(2.5, 2.5), QSizeF(5, 5));
    painter.setPen(QPen(colours().card, 1.3));
    painter.setBrush(Qt::NoBrush);
    if (mark == HeatMap::Mark::Ring) {
        painter.drawEllipse(sign);
    } else if (mark == HeatMap::Mark::Arrow) {
        painter.drawPolyline(QPolygonF{sign.topLeft(), {sign.right(), sign.center().y()}, sign.bottomLeft()});
    } else {
        painter.drawLine(sign.topLeft(), sign.bottomRight());
        painter.drawLine(sign.topRight(), sign.bottomLeft());
    }
}

void paintHeatKey(QPainter& painter, const Figure& figure) {
    const HeatMap& map = *figure.heat;
    const QFontMetricsF metrics(figure.labelFont);
    QRectF rest(Figure::padding, figure.titleRect.bottom() + 3, figure.titleRect.width(), metrics.height());
    const auto write = [&](const QString& text, double gap) {
        painter.setPen(colours().muted);
        painter.drawText(rest, Qt::AlignVCenter, text);
        rest.setLeft(std::round(rest.left() + metrics.horizontalAdvance(text) + gap));
    };
    const double top = std::round(rest.center().y() - 5);
    write(map.valueName, 10);
    write(map.lowest ? shownValue(*map.lowest, map.unit) : shownNumber(0), 4);
    constexpr int shades = 12;
    for (int shade = 0; shade < shades; ++shade) {
        painter.fillRect(
            QRectF(rest.left(), top, 4, 10),
            heatColour(heatOf(map, std::lerp(map.lowest.value_or(0), map.highest, shade / (shades - 1.0)))));
        rest.setLeft(rest.left() + 4);
    }
    rest.setLeft(rest.left() + 4);
    write(map.unit == Unit::Percent && !map.lowest ? shownPercent(map.highest, map.highest < 0.1 ? 1 : 0)
                                                   : shownValue(map.highest, map.unit),
          16);
    for (const HeatMap::Mark mark : {HeatMap::Mark::Ring, HeatMap::Mark::Cross, HeatMap::Mark::Arrow}) {
        if (!nameOfMark(map, mark).isEmpty()) {
            paintCellMark(painter, {rest.left(), top, 10, 10}, mark);
            rest.setLeft(rest.left() + 15);
            write(nameOfMark(map, mark), 12);
        }
    }
}

void writeDetails(QPainter& painter, const Figure& figure, QSizeF cellSize) {
    const QFontMetricsF metrics(figure.labelFont);
    if (cellSize.height() < metrics.height()) {
        return;
    }
    for (const HeatMap::Cell& cell : figure.heat->cells) {
        QRectF rect({}, cellSize);
        rect.moveCenter({figure.pixelOfX(cell.x), figure.pixelOfY(figure.y, cell.y)});
        const QString text = figure.heat->lowest ? shownValue(cell.value, figure.heat->unit) : shownNumber(cell.detail);
        if (cell.detail != 0 && figure.area.contains(rect.center()) &&
            metrics.horizontalAdvance(text) < rect.width() - 3) {
            painter.setPen(heatOf(*figure.heat, cell.value) > 0.67 ? colours().onAccent : colours().text);
            painter.drawText(rect, Qt::AlignCenter, text);
        }
    }
}

} // namespace

std::vector<HeatTile> tilesOf(const Figure& figure) {
    const Bins across(figure.heat->columns, figure.x.scale.span, figure.area.width());
    const Bins up(figure.heat->rows, figure.y.scale.span, figure.area.height());
    std::vector<HeatTile> tiles(static_cast<std::size_t>(across.count) * up.count);
    for (const HeatMap::Cell& cell : figure.heat->cells) {
        const int column = across.of(cell.x);
        const int row = up.of(cell.y);
        if (column < 0 || row < 0) {
            continue;
        }
        HeatTile& tile = tiles[row * across.count + column];
        if (tile.cells++ == 0) {
            const auto corner = [&](int offset) {
                return QPointF(std::round(figure.pixelOfX(across.edge(column + offset))),
                               std::round(figure.pixelOfY(figure.y, up.edge(row + offset))));
            };
            tile.rect = QRectF(corner(0), corner(1)).normalized() & figure.area;
        }
        tile.mean += (cell.value - tile.mean) / tile.cells;
        tile.mark = std::max(tile.mark, cell.mark);
    }
    std::erase_if(tiles, [](const HeatTile& tile) { return tile.rect.isEmpty(); });
    return tiles;
}

void paintHeatMap(QPainter& painter, const Figure& figure) {
    paintHeatKey(painter, figure);
    const auto pixelsEach = [](const FigureAxis& side, double length) {
        return length / (side.scale.span.high - side.scale.span.low);
    };
    const double columnGap = pixelsEach(figure.x, figure.area.width()) >= 7 ? 1 : 0;
    const double rowGap = pixelsEach(figure.y, figure.area.height()) >= 7 ? 1 : 0;
    for (const HeatTile& tile : figure.tiles) {
        const QRectF rect = tile.rect.adjusted(0, 0, -columnGap, -rowGap);
        if (tile.mark == HeatMap::Mark::None) {
            painter.fillRect(rect, heatColour(heatOf(*figure.heat, tile.mean)));
        } else {
            paintCellMark(painter, rect, tile.mark);
        }
    }
    if (figure.heat->writesDetail || figure.heat->lowest) {
        writeDetails(painter, figure,
                     {pixelsEach(figure.x, figure.area.width()), pixelsEach(figure.y, figure.area.height())});
    }
}

Reading heatReadingAt(const Figure& figure, QPointF pointer) {
    const HeatMap& map = *figure.heat;
    const auto tile = std::ranges::find_if(figure.tiles, [&](const HeatTile& t) { return t.rect.contains(pointer); });
    if (tile == figure.tiles.end()) {
        return {};
    }
    const auto centreOf = [&](const HeatMap::Cell& cell) {
        return QPointF(figure.pixelOfX(cell.x), figure.pixelOfY(figure.y, cell.y));
    };
    const HeatMap::Cell cell = std::ranges::min(map.cells, {}, [&](const HeatMap::Cell& candidate) {
        const QPointF offset = centreOf(candidate) - pointer;
        return QPointF::dotProduct(offset, offset);
    });
    Reading reading{figure.x.axis.reading(cell.x) + "  ·  " + figure.y.axis.reading(cell.y)};
    if (cell.mark != HeatMap::Mark::None) {
        reading.rows.push_back({nameOfMark(map, cell.mark), {}, inkOfMark(cell.mark), tile->rect.center()});
        return reading;
    }
    reading.rows.push_back({map.valueName, shownValue(cell.value, map.unit), 0, tile->rect.center()});
    if (!map.detailName.isEmpty()) {
        reading.rows.push_back({map.detailName, shownNumber(cell.detail), mutedInk, tile->rect.center()});
    }
    return reading;
}

} // namespace paceline
