#pragma once

#include "ui/charts/figure.h"

class QPainter;

namespace paceline {

/// The values under the pointer.
struct Reading {
    struct Row {
        QString name;
        QString value;
        Ink ink = 0;
        QPointF pixel;
    };

    /// The x axis and its value.
    QString heading;
    /// The point nearest to the pointer, then other layers' points at the same x.
    std::vector<Row> rows;
};

Reading readingAt(const Figure& figure, QPointF pointer);
void paintReading(QPainter& painter, const Figure& figure, const Reading& reading);

} // namespace paceline
