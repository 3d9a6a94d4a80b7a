#pragma once

#include "ui/charts/figure.h"
#include "ui/charts/series_painter.h"

#include <QMap>

namespace paceline {

enum class PaperSize { OneColumn, TwoColumns, Slide };

/// How a figure is to look on paper.
struct PrintOptions {
    struct AxisOptions {
        /// The chart's, unless set.
        std::optional<QString> title;
        std::optional<double> low;
        std::optional<double> high;
    };

    PaperSize size = PaperSize::OneColumn;
    /// Of the labels, in points.
    double fontSize = 8;
    std::optional<QString> title;
    AxisOptions x;
    AxisOptions y;
    /// Other words for entries of the legend, by their names. An empty text leaves the entry out.
    QMap<QString, QString> legend;
    /// Gives each named curve marks and dashes of its own.
    bool suitsGrey = true;
};

/// One chart, or several panels with the same axes and legend.
struct Panels {
    QString title;
    std::vector<Plot> plots;
    Viewpoint viewpoint;

    /// The entries that are not hidden.
    [[nodiscard]] Legend legend() const;
};

/// Panels laid out for white paper, with every entry of their legend.
class PrintedFigure {
public:
    /// Throws InputError if an axis cannot show its range.
    PrintedFigure(Panels panels, const PrintOptions& options);

    /// In inches. It is taller than its paper size only where the legend or the panels need that.
    [[nodiscard]] QSizeF size() const { return size_ / pixelsAnInch_; }
    [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }

    /// At the painter's origin, with so many of its units to the inch.
    void paint(QPainter& painter, double unitsAnInch) const;

    /// As SVG or PNG if the name ends so, and otherwise as PDF. Throws Error.
    void save(const QString& file) const;

    /// Every point of every curve that is drawn, before the chart smooths it.
    void saveData(const QString& file) const;

private:
    void layOutPanels(const PrintOptions& options, double top);

    Panels panels_;
    QFont font_;
    /// It is laid out with the window's font, and scaled until that has the chosen size.
    double pixelsAnInch_;
    QSizeF size_;
    QRectF titleRect_;
    Legend legend_;
    std::vector<Figure> figures_;
    std::vector<QPointF> corners_;
};

/// Of a figure of that size, in points.
double usualFontSize(PaperSize size);

} // namespace paceline
