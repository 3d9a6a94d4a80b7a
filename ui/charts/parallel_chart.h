#pragma once

#include "ui/charts/plot.h"
#include "ui/theme/widgets.h"

#include <map>

namespace paceline {

/// Parallel coordinates: an upright axis for each quantity, and a line across them for each run. Dragging along an axis
/// keeps the lines within that range.
class ParallelChart final : public Card {
    Q_OBJECT

public:
    struct Column {
        std::string key;
        Axis axis;
        /// For a few numbers that are all it takes, in place of round ones.
        std::vector<Tick> ticks;
    };
    struct Line {
        Ink ink = 0;
        /// One for each column; NaN for none.
        std::vector<double> values;
    };
    /// By the columns' keys.
    using Ranges = std::map<std::string, Span>;

    ParallelChart();

    void display(std::vector<Column> columns, std::vector<Line> lines, Ranges ranges);
    [[nodiscard]] QPointF pixelOf(std::size_t column, double value) const;

Q_SIGNALS:
    void rangesChosen(const paceline::ParallelChart::Ranges& ranges);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] std::optional<std::size_t> columnAt(QPointF pixel) const;
    [[nodiscard]] double valueAt(std::size_t column, double y) const;
    [[nodiscard]] bool isKept(const Line& line) const;
    void paintLines(QPainter& painter) const;
    void paintAxis(QPainter& painter, std::size_t column) const;

    std::vector<Column> columns_;
    std::vector<Scale> scales_;
    std::vector<Line> lines_;
    Ranges ranges_;
    struct Drag {
        std::size_t column = 0;
        double start = 0;
        bool hasMoved = false;
    };
    std::optional<Drag> drag_;
};

} // namespace paceline
