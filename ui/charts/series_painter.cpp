#include "ui/charts/series_painter.h"

#include "ui/theme/theme.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QValueAxis>

#include <ranges>

namespace paceline {
namespace {

QAbstractSeries::SeriesType seriesTypeOf(LayerShape shape) {
    if (shape == LayerShape::Dots || shape == LayerShape::Rings) {
        return QAbstractSeries::SeriesTypeScatter;
    }
    return shape == LayerShape::Band ? QAbstractSeries::SeriesTypeArea : QAbstractSeries::SeriesTypeLine;
}

QAbstractSeries* makeSeries(QAbstractSeries::SeriesType type) {
    if (type == QAbstractSeries::SeriesTypeScatter) {
        return new QScatterSeries;
    }
    if (type == QAbstractSeries::SeriesTypeLine) {
        return new QLineSeries;
    }
    auto* area = new QAreaSeries;
    area->setUpperSeries(new QLineSeries(area));
    area->setLowerSeries(new QLineSeries(area));
    return area;
}

void replacePoints(QXYSeries& series, const std::vector<FigurePoint>& points, const QRectF& area) {
    QList<QPointF> placed;
    placed.reserve(std::ssize(points));
    for (const FigurePoint& point : points) {
        placed.emplace_back(point.pixel.x() - area.left(), area.bottom() - point.pixel.y());
    }
    if (placed != series.points()) {
        series.replace(placed);
    }
}

QPen linePen(const Trace& trace) {
    const QColor colour = colourOf(trace.layer.ink);
    if (trace.faint) {
        return {withAlpha(colour, 0.16), 1};
    }
    QPen pen = penOf(trace.layer);
    // Qt Charts caps every segment of a solid line. In a dense one, round caps take half the time and cannot be seen.
    constexpr std::size_t dense = 500;
    if (pen.style() == Qt::SolidLine) {
        pen.setCapStyle(trace.points.size() > dense ? Qt::SquareCap : Qt::RoundCap);
    }
    return pen;
}

void fillSeries(QAbstractSeries& series, const Trace& trace, const QRectF& area) {
    const QColor colour = colourOf(trace.layer.ink);
    if (auto* band = qobject_cast<QAreaSeries*>(&series)) {
        band->setPen(QPen(Qt::transparent));
        band->setBrush(withAlpha(colour, 0.16));
        replacePoints(*band->lowerSeries(), trace.points, area);
        replacePoints(*band->upperSeries(), trace.upper, area);
    } else if (auto* dots = qobject_cast<QScatterSeries*>(&series)) {
        const bool ring = trace.layer.shape == LayerShape::Rings;
        dots->setMarkerSize(ring ? 16 : 9);
        dots->setPen(ring ? QPen(colour, 1.5) : QPen(colours().card, 1));
        dots->setBrush(ring ? QColor(Qt::transparent) : colour);
        replacePoints(*dots, trace.points, area);
    } else if (auto* line = qobject_cast<QLineSeries*>(&series)) {
        line->setPen(linePen(trace));
        replacePoints(*line, trace.points, area);
    }
}

/// Qt Charts outlines every line for the mouse, which for a crowd takes ten times as long as drawing them.
void paintInCrowd(QPainter& painter, const Trace& trace, const QRectF& area) {
    QPolygonF line;
    std::ranges::transform(trace.points, std::back_inserter(line), &FigurePoint::pixel);
    std::ranges::transform(trace.upper | std::views::reverse, std::back_inserter(line), &FigurePoint::pixel);
    painter.save();
    painter.setClipRect(area);
    if (trace.layer.shape == LayerShape::Band) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colourOf(trace.layer.ink), 0.12));
        painter.drawPolygon(line);
    } else {
        QPen pen = penOf(trace.layer, 1);
        pen.setCosmetic(!painter.worldTransform().isScaling());
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
    painter.restore();
}

} // namespace

/// A chart that is all plot area, measured in pixels. Its own axes, legend and title stay hidden: they read their
/// labels as HTML, cut them short, and give up a log axis at the first zero.
struct SeriesPainter::Scene {
    QGraphicsScene graphics;
    QChart* chart = new QChart;
    QValueAxis* x = new QValueAxis;
    QValueAxis* y = new QValueAxis;

    Scene() {
        graphics.setItemIndexMethod(QGraphicsScene::NoIndex);
        graphics.addItem(chart);
        chart->legend()->hide();
        chart->setBackgroundVisible(false);
        chart->setMargins({});
        chart->layout()->setContentsMargins(0, 0, 0, 0);
        chart->addAxis(x, Qt::AlignBottom);
        chart->addAxis(y, Qt::AlignLeft);
        x->hide();
        y->hide();
    }

    void dropFrom(qsizetype index) const {
        for (QAbstractSeries* series : chart->series().mid(index)) {
            chart->removeSeries(series);
            delete series;
        }
    }

    /// Reuses the series of the last frame where it can.
    [[nodiscard]] QAbstractSeries& seriesAt(qsizetype index, QAbstractSeries::SeriesType type) const {
        if (QAbstractSeries* old = chart->series().value(index); old != nullptr && old->type() == type) {
            return *old;
        }
        dropFrom(index);
        QAbstractSeries* series = makeSeries(type);
        chart->addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
        return *series;
    }
};

SeriesPainter::SeriesPainter() = default;
SeriesPainter::~SeriesPainter() = default;

void SeriesPainter::paint(QPainter& painter, const Figure& figure) {
    if (!scene_) {
        scene_ = std::make_unique<Scene>();
    }
    const QRectF local({0, 0}, figure.area.size());
    scene_->chart->setGeometry(local);
    scene_->chart->setPlotArea(local);
    scene_->x->setRange(0, local.width());
    scene_->y->setRange(0, local.height());
    qsizetype index = 0;
    for (const Trace& trace : figure.traces) {
        const bool isMarks = trace.layer.shape == LayerShape::Dots && trace.layer.mark > 0;
        if (figure.isCrowded && (trace.layer.shape == LayerShape::Line || trace.layer.shape == LayerShape::Band)) {
            paintInCrowd(painter, trace, figure.area);
        } else if (trace.layer.shape != LayerShape::Bars && trace.layer.shape != LayerShape::Level && !isMarks) {
            fillSeries(scene_->seriesAt(index++, seriesTypeOf(trace.layer.shape)), trace, figure.area);
        }
    }
    scene_->dropFrom(index);
    scene_->chart->layout()->activate();
    // A dashed line would be filled with whatever brush the painter has.
    painter.setBrush(Qt::NoBrush);
    scene_->graphics.render(&painter, figure.area, local);
}

} // namespace paceline
