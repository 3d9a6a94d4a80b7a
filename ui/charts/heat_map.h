#pragma once

#include "ui/charts/scale.h"

#include <QStringList>

#include <optional>

namespace paceline {

/// Values on a grid of whole x and y, shown by colour. Cells may be missing.
struct HeatMap {
    /// Shown instead of a value, by sign, and by the series colour of that number. Colour 3 is a faint grey.
    enum class Mark { None = 0, Ring = 1, Cross = 2, Arrow = 4 };

    struct Cell {
        int x = 0;
        int y = 0;
        double value = 0;
        /// A second number, for the reading under the pointer.
        double detail = 0;
        Mark mark = Mark::None;
    };

    QString valueName;
    Unit unit = Unit::Plain;
    /// The colours run from zero to this.
    double highest = 1;
    /// Empty if the cells have no detail.
    QString detailName;
    /// Whether a cell with room for it shows its detail.
    bool writesDetail = false;
    QString ringName;
    QString crossName;
    QString arrowName;
    /// The first and last column, and row.
    Span columns;
    Span rows;
    std::vector<Cell> cells;
    /// If set, the colours run evenly from this, and each cell with room for it shows its value.
    std::optional<double> lowest;
};

} // namespace paceline
