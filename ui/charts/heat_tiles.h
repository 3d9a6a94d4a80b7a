#pragma once

#include "ui/charts/reading.h"

// How a heat map is laid out, drawn and read.
namespace paceline {

/// The cells in sight. Those too small to see share a tile, which shows their mean, or else any mark among them.
std::vector<HeatTile> tilesOf(const Figure& figure);
/// The tiles, and the key to their colours.
void paintHeatMap(QPainter& painter, const Figure& figure);
Reading heatReadingAt(const Figure& figure, QPointF pointer);

} // namespace paceline
