#pragma once

#include "ui/charts/legend.h"

#include <QFont>
#include <QRectF>

namespace paceline {

struct FigureAxis {
    Axis axis;
    Scale scale;
    std::vector<Tick> ticks;
};

struct FigurePoint {
    QPointF pixel;
    double x = 0;
    double value = 0;
};

/// The points of a layer that are worth drawing.
struct Trace {
    Layer layer;
    /// The raw values behind a smoothed line.
    bool faint = false;
    std::vector<FigurePoint> points;
    std::vector<FigurePoint> upper;
    /// Non-finite values, and dots beyond the top, each at the edge of the plot area.
    std::vector<FigurePoint> offScale;
    /// In pixels.
    double barWidth = 0;
};

/// One cell of a heat map, or several that are too small to see.
struct HeatTile {
    QRectF rect;
    double mean = 0;
    int cells = 0;
    HeatMap::Mark mark = HeatMap::Mark::None;
};

/// A plot laid out in pixels: all that is needed to draw it, or to read a value from it.
struct Figure {
    static constexpr double padding = 14;

    Figure() = default;
    Figure(const Plot& plot, Viewpoint viewpoint, QSizeF outerSize, const QFont& font);

    [[nodiscard]] double pixelOfX(double value) const;
    [[nodiscard]] double pixelOfY(const FigureAxis& side, double value) const;
    /// Where `pixel` lies in the plot area, from (0, 0) at its bottom left to (1, 1).
    [[nodiscard]] QPointF fractionAt(QPointF pixel) const;
    [[nodiscard]] std::size_t pointCount() const;

    QSizeF size;
    QFont titleFont;
    QFont labelFont;
    QString title;
    /// Set if there is nothing to draw.
    std::optional<QString> placeholder;
    QRectF titleRect;
    QRectF area;
    FigureAxis x;
    FigureAxis y;
    std::optional<FigureAxis> right;
    Legend legend;
    std::vector<Trace> traces;
    /// It has so many layers or points that its lines are thin, and have no raw values behind them.
    bool isCrowded = false;
    std::shared_ptr<const HeatMap> heat;
    std::vector<HeatTile> tiles;
    /// The values are in pixels.
    std::vector<Tick> markers;
};

} // namespace paceline
