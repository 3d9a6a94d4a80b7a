#pragma once

#include "ui/charts/series_painter.h"
#include "ui/theme/widgets.h"

#include <functional>

namespace paceline {

/// Shows a Plot, and lets the user read, zoom, pan, rescale and save it. It works only while it is visible.
class Chart final : public Card {
    Q_OBJECT

public:
    Chart();

    void setPlot(Plot plot);
    [[nodiscard]] const Plot& plot() const { return plot_; }
    void setViewpoint(const Viewpoint& viewpoint);
    [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }
    void setSmoothing(double weight);
    void setLogScale(bool log);
    void setXAxis(XAxis measure);
    void resetZoom();

    /// As it was last drawn.
    [[nodiscard]] const Figure& figure() const { return figure_; }
    /// As a PrintedFigure with the usual options. Throws Error.
    void save(const QString& file) const;
    void askToSave();

    /// Hides the layers of one entry of the legend, or shows them again.
    void toggle(const QString& legend);

    /// What a page does in place of opening the chart in a window, and of saving the chart alone.
    std::function<void()> enlarger;
    std::function<void()> saver;
    void enlarge();
    /// For a chart that is as large as it gets.
    void setEnlarged(bool isEnlarged);

Q_SIGNALS:
    /// By the user, and not through setViewpoint().
    void viewpointChosen();
    void plotChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        QPointF start;
        Scale x;
        Scale y;
        /// Selects a box to zoom to, instead of panning.
        bool selects = false;
    };

    void choose(const Viewpoint& viewpoint);
    [[nodiscard]] const LegendEntry* entryAt(QPointF pixel) const;
    void invalidate();
    void redraw();
    /// Shows the part of the x axis between two fractions of its present length.
    void showPart(double from, double to);
    [[nodiscard]] bool isInScrollingPage() const;

    Plot plot_;
    Viewpoint viewpoint_;
    Figure figure_;
    SeriesPainter series_;
    /// The figure, so that moving the pointer redraws only the reading. Null when out of date.
    QPixmap picture_;
    std::optional<QPointF> pointer_;
    std::optional<Drag> drag_;
    QToolButton* resetButton_;
    QToolButton* enlargeButton_;
};

} // namespace paceline
