#pragma once

#include "ui/charts/figure.h"

#include <memory>

class QPainter;

namespace paceline {

/// Draws the lines, dots and bands of a figure. The only user of Qt Charts.
class SeriesPainter {
public:
    SeriesPainter();
    ~SeriesPainter();

    void paint(QPainter& painter, const Figure& figure);

private:
    struct Scene;
    std::unique_ptr<Scene> scene_;
};

} // namespace paceline
