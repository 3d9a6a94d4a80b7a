#pragma once

#include "ui/charts/plot.h"

#include <QPainter>

namespace paceline {

struct LegendEntry {
    /// As its layers have it.
    QString name;
    /// As there is room for it.
    QString text;
    /// The entry that counts those left out has none.
    std::optional<Layer> sample;
    /// Whether a click on it can hide anything.
    bool hasLayers = true;
    bool isHidden = false;
    QRectF rect;
};
using Legend = std::vector<LegendEntry>;

/// One entry for each name that layers with points have, and then one for each pattern of dashes.
Legend legendOf(const Plot& plot, const QStringList& hidden = {});

/// Fills `room` from its top, and returns where the entries end. Those that it has no height for give way to a count.
double layOutLegend(Legend& legend, const QRectF& room, const QFont& font);

void paintLegend(QPainter& painter, const Legend& legend);

/// For a line of `layer`.
QPen penOf(const Layer& layer, double width = 1.5);

void paintMark(QPainter& painter, QPointF centre, const Layer& layer);

/// With hatching, if the layer has a mark.
void paintBar(QPainter& painter, const QRectF& bar, const Layer& layer);

} // namespace paceline
