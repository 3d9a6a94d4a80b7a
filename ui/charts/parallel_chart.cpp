#include "ui/charts/parallel_chart.h"

#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <set>

namespace paceline {

ParallelChart::ParallelChart() {
    setMouseTracking(true);
    setMinimumHeight(190);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Parallel coordinates of the runs"));
}

void ParallelChart::display(std::vector<Column> columns, std::vector<Line> lines, Ranges ranges) {
    if (!std::ranges::equal(columns, columns_, {}, &Column::key, &Column::key)) {
        drag_.reset();
    }
    columns_ = std::move(columns);
    lines_ = std::move(lines);
    ranges_ = drag_ ? ranges_ : std::move(ranges);
    scales_.clear();
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const Axis& axis = columns_[column].axis;
        Span values;
        for (const Line& line : lines_) {
            if (Scale{.log = axis.log}.canShow(line.values[column])) {
                values.include(line.values[column]);
            }
        }
        // The first name is at the top, as in a list.
        scales_.push_back(axis.names.isEmpty() ? Scale::around(values, axis.log, 0.05)
                                               : Scale{{static_cast<double>(axis.names.size()) - 0.5, -0.5}});
    }
    update();
}

QRectF ParallelChart::area() const {
    const double margin = fontMetrics().height() * 5.5;
    return QRectF(rect()).adjusted(margin, fontMetrics().height() + 20, -margin, -16);
}

QPointF ParallelChart::pixelOf(std::size_t column, double value) const {
    const QRectF box = area();
    const double across =
        columns_.size() > 1 ? static_cast<double>(column) / static_cast<double>(columns_.size() - 1) : 0.5;
    return {std::floor(box.left() + across * box.width()) + 0.5,
            box.bottom() - std::clamp(scales_[column].fractionOf(value), 0.0, 1.0) * box.height()};
}

double ParallelChart::valueAt(std::size_t column, double y) const {
    return scales_[column].valueAt(std::clamp((area().bottom() - y) / area().height(), 0.0, 1.0));
}

std::optional<std::size_t> ParallelChart::columnAt(QPointF pixel) const {
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        if (std::abs(pixel.x() - pixelOf(column, scales_[column].span.low).x()) < 30) {
            return column;
        }
    }
    return std::nullopt;
}

bool ParallelChart::isKept(const Line& line) const {
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        if (const auto range = ranges_.find(columns_[column].key);
            range != ranges_.end() && !range->second.contains(line.values[column])) {
            return false;
        }
    }
    return true;
}

void ParallelChart::paintLines(QPainter& painter) const {
    // Runs of a grid share most of their stretches, so each is drawn once. Those that are left out lie lowest.
    std::map<std::optional<Ink>, std::set<std::array<double, 4>>> stretches;
    std::size_t kept = 0;
    for (const Line& line : lines_) {
        const bool isWithin = isKept(line);
        kept += isWithin ? 1 : 0;
        auto& own = stretches[isWithin ? std::optional(line.ink) : std::nullopt];
        std::optional<QPointF> last;
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            if (scales_[column].canShow(line.values[column])) {
                const QPointF pixel = pixelOf(column, line.values[column]);
                const QPointF from = last.value_or(pixel);
                own.insert({from.x(), std::round(from.y()), pixel.x(), std::round(pixel.y())});
                last = pixel;
            }
        }
    }
    // Qt draws lines of one pixel many times faster than wider ones.
    const bool areMany = kept > 60;
    for (const auto& [ink, each] : stretches) {
        const QColor colour = ink ? withAlpha(colourOf(*ink), areMany ? 0.45 : 0.85)
                                  : withAlpha(colours().muted, lines_.size() > 200 ? 0.05 : 0.15);
        painter.setPen(QPen(colour, ink && !areMany ? 1.6 : 0));
        for (const auto& [x1, y1, x2, y2] : each) {
            painter.drawLine(QLineF(x1, y1, x2, y2));
        }
    }
}

void ParallelChart::paintAxis(QPainter& painter, std::size_t column) const {
    const Axis& axis = columns_[column].axis;
    const QRectF box = area();
    const double x = pixelOf(column, scales_[column].span.low).x();
    const double room =
        std::min(box.width() / std::max(static_cast<double>(columns_.size()) - 1, 1.0), 2 * box.left()) - 10;
    painter.setPen(colours().muted);
    painter.drawLine(QLineF(x, box.top(), x, box.bottom()));
    if (const auto range = ranges_.find(columns_[column].key); range != ranges_.end()) {
        const QRectF kept(pixelOf(column, range->second.low) - QPointF(7, 0),
                          pixelOf(column, range->second.high) + QPointF(7, 0));
        drawBox(painter, kept.normalized(), withAlpha(colours().accent, 0.25), colours().accent, 3);
    }
    painter.setFont(scaledFont(font(), 0.92, QFont::DemiBold));
    painter.setPen(colours().text);
    painter.drawText(QRectF(x - room / 2, 8, room, fontMetrics().height()), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(axis.title, Qt::ElideRight, static_cast<int>(room)));
    painter.setFont(scaledFont(font(), 0.85));
    const QFontMetricsF metrics(painter.font());
    const int most = std::max(static_cast<int>(box.height() / metrics.height() / 1.3), 1);
    std::vector<Tick> ticks = axis.names.isEmpty() ? scales_[column].ticks(most / 2, axis.unit) : std::vector<Tick>();
    const std::vector<Tick>& own = columns_[column].ticks;
    const auto areCrowded = [&](const Tick& one, const Tick& next) {
        return std::abs(pixelOf(column, one.value).y() - pixelOf(column, next.value).y()) < metrics.height() * 0.8;
    };
    if (!own.empty() && std::ranges::adjacent_find(own, areCrowded) == own.end()) {
        ticks = own;
    }
    for (qsizetype place = 0; place < axis.names.size(); place += (axis.names.size() + most - 1) / most) {
        ticks.push_back({static_cast<double>(place), axis.names[place]});
    }
    const bool isLast = column > 0 && column + 1 == columns_.size();
    for (const Tick& tick : ticks) {
        const QString label = metrics.elidedText(tick.label, Qt::ElideRight, box.left() - 18);
        const double width = metrics.horizontalAdvance(label) + 4;
        const double y = pixelOf(column, tick.value).y();
        const QRectF place(isLast ? x + 8 : x - 8 - width, y - metrics.height() / 2, width, metrics.height());
        drawBox(painter, place, withAlpha(colours().card, 0.8), Qt::transparent, 3);
        painter.setPen(colours().muted);
        painter.drawLine(QLineF(x - 3, y, x + 3, y));
        painter.drawText(place, Qt::AlignCenter, label);
    }
}

void ParallelChart::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLines(painter);
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        paintAxis(painter, column);
    }
}

void ParallelChart::mousePressEvent(QMouseEvent* event) {
    if (const auto column = columnAt(event->position()); column && event->button() == Qt::LeftButton) {
        drag_ = Drag{*column, event->position().y()};
    }
}

void ParallelChart::mouseMoveEvent(QMouseEvent* event) {
    setCursor(drag_ || columnAt(event->position()) ? Qt::SplitVCursor : Qt::ArrowCursor);
    if (drag_ && (drag_->hasMoved || std::abs(event->position().y() - drag_->start) > 3)) {
        drag_->hasMoved = true;
        Span range;
        range.include(valueAt(drag_->column, drag_->start));
        range.include(valueAt(drag_->column, event->position().y()));
        ranges_[columns_[drag_->column].key] = range;
        update();
    }
}

void ParallelChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        return;
    }
    // A click ends an axis's range, or else keeps the one name that it is on.
    if (const Column& column = columns_[drag->column];
        !drag->hasMoved && ranges_.erase(column.key) == 0 && !column.axis.names.isEmpty()) {
        const double name = std::round(valueAt(drag->column, drag->start));
        ranges_[column.key] = {name - 0.3, name + 0.3};
    }
    Q_EMIT rangesChosen(ranges_);
}

} // namespace paceline
