#pragma once

#include "ui/charts/series_painter.h"

namespace paceline {

/// Draws a whole figure but for its background, the same on screen and into a file.
void paintFigure(QPainter& painter, const Figure& figure, SeriesPainter& series, int roomForButtons = 0);

} // namespace paceline
