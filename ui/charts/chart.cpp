#include "ui/charts/chart.h"

#include "ui/charts/chart_menu.h"
#include "ui/charts/figure_dialog.h"
#include "ui/charts/figure_painter.h"
#include "ui/charts/reading.h"
#include "ui/theme/dialog_parts.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace paceline {

Chart::Chart()
    : resetButton_(makeIconButton("reset", tr("Reset zoom"))),
      enlargeButton_(makeIconButton("enlarge", tr("Enlarge"))) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(260, 170);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleDescription(tr("Plus and minus zoom, the arrow keys pan, and 0 resets."));

    QToolButton* menuButton = makeIconButton("more", tr("Chart options"));
    connect(menuButton, &QToolButton::clicked, this,
            [this, menuButton] { showChartMenu(*this, menuButton->mapToGlobal(menuButton->rect().bottomLeft())); });
    connect(resetButton_, &QToolButton::clicked, this, &Chart::resetZoom);
    enlargeButton_->setObjectName("enlarge");
    connect(enlargeButton_, &QToolButton::clicked, this, &Chart::enlarge);
    auto* buttons = new QHBoxLayout(this);
    buttons->setContentsMargins(5, 5, 5, 5);
    buttons->setSpacing(0);
    buttons->addStretch();
    buttons->addWidget(resetButton_, 0, Qt::AlignTop);
    buttons->addWidget(enlargeButton_, 0, Qt::AlignTop);
    buttons->addWidget(menuButton, 0, Qt::AlignTop);
    resetButton_->hide();
}

void Chart::setPlot(Plot plot) {
    plot_ = std::move(plot);
    if (accessibleName() != plot_.title) {
        setAccessibleName(plot_.title);
    }
    invalidate();
    Q_EMIT plotChanged();
}

void Chart::setViewpoint(const Viewpoint& viewpoint) {
    viewpoint_ = viewpoint;
    resetButton_->setVisible(viewpoint_.xSpan || viewpoint_.ySpan);
    invalidate();
}

void Chart::choose(const Viewpoint& viewpoint) {
    setViewpoint(viewpoint);
    Q_EMIT viewpointChosen();
}

void Chart::setSmoothing(double weight) {
    viewpoint_.smoothing = weight;
    choose(viewpoint_);
}

void Chart::setLogScale(bool log) {
    viewpoint_.logY = log;
    viewpoint_.ySpan.reset();
    choose(viewpoint_);
}

void Chart::setXAxis(XAxis measure) {
    viewpoint_.x = measure;
    resetZoom();
}

void Chart::resetZoom() {
    viewpoint_.xSpan = viewpoint_.ySpan = std::nullopt;
    choose(viewpoint_);
}

void Chart::toggle(const QString& legend) {
    if (viewpoint_.hidden.removeAll(legend) == 0) {
        viewpoint_.hidden << legend;
    }
    choose(viewpoint_);
}

void Chart::save(const QString& file) const {
    PrintedFigure({plot_.title, {plot_}, viewpoint_}, {}).save(file);
}

void Chart::askToSave() {
    saver ? saver() : askToSaveFigure(this, {{plot_.title, {plot_}, viewpoint_}});
}

void Chart::setEnlarged(bool isEnlarged) {
    enlargeButton_->setVisible(!isEnlarged);
}

void Chart::enlarge() {
    if (enlarger) {
        enlarger();
        return;
    }
    auto* dialog = new QDialog(this);
    auto* large = new Chart;
    large->setObjectName("enlarged");
    large->setEnlarged(true);
    large->setPlot(plot_);
    Viewpoint viewpoint = viewpoint_;
    viewpoint.showsLegend = true;
    large->setViewpoint(viewpoint);
    connect(this, &Chart::plotChanged, large, [this, large] { large->setPlot(plot_); });
    beginDialog(*dialog, plot_.title, 0)->addWidget(large);
    dialog->resize(window()->size() * 0.92);
    dialog->open();
}

const LegendEntry* Chart::entryAt(QPointF pixel) const {
    const auto found = std::ranges::find_if(
        figure_.legend, [pixel](const LegendEntry& entry) { return entry.hasLayers && entry.rect.contains(pixel); });
    return found == figure_.legend.end() ? nullptr : &*found;
}

void Chart::invalidate() {
    picture_ = {};
    update();
}

void Chart::redraw() {
    figure_ = Figure(plot_, viewpoint_, size(), font());
    picture_ = QPixmap(size() * devicePixelRatio());
    picture_.setDevicePixelRatio(devicePixelRatio());
    picture_.fill(Qt::transparent);
    QPainter painter(&picture_);
    paintFigure(painter, figure_, series_, resetButton_->isHidden() ? 52 : 80);
}

void Chart::paintEvent(QPaintEvent* event) {
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio()) {
        redraw();
    }
    Card::paintEvent(event);
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    if (hasFocus()) {
        drawBox(painter, rect(), Qt::transparent, withAlpha(colours().accent, 0.7), radius);
    }
    if (pointer_ && drag_ && drag_->selects) {
        drawBox(painter, QRectF(drag_->start, *pointer_).normalized(), withAlpha(colours().accent, 0.12),
                colours().accent, 0);
    } else if (pointer_ && !drag_) {
        paintReading(painter, figure_, readingAt(figure_, *pointer_));
    }
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        invalidate();
    }
    Card::changeEvent(event);
}

void Chart::showPart(double from, double to) {
    if (!figure_.placeholder) {
        viewpoint_.xSpan = Scale{viewpoint_.xSpan.value_or(figure_.x.scale.span), figure_.x.scale.log}.part(from, to);
        choose(viewpoint_);
    }
}

bool Chart::isInScrollingPage() const {
    for (const QWidget* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (const auto* area = qobject_cast<const QScrollArea*>(outer)) {
            return area->verticalScrollBar()->isVisible();
        }
    }
    return false;
}

void Chart::wheelEvent(QWheelEvent* event) {
    const bool meantForPage = isInScrollingPage() && !hasFocus() && !event->modifiers().testFlag(Qt::ControlModifier);
    if (meantForPage || !figure_.area.contains(event->position())) {
        event->ignore();
        return;
    }
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    const double centre = figure_.fractionAt(event->position()).x();
    showPart(centre * (1 - factor), centre + (1 - centre) * factor);
}

void Chart::mousePressEvent(QMouseEvent* event) {
    if (const LegendEntry* entry = entryAt(event->position()); entry != nullptr && event->button() == Qt::LeftButton) {
        toggle(entry->name);
    }
    if (event->button() == Qt::LeftButton && figure_.area.contains(event->position())) {
        drag_ =
            Drag{event->position(), figure_.x.scale, figure_.y.scale, event->modifiers().testFlag(Qt::ShiftModifier)};
    }
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    setCursor(entryAt(*pointer_) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const bool moved = drag_ && (viewpoint_.xSpan || (*pointer_ - drag_->start).manhattanLength() > 4);
    if (moved && !drag_->selects) {
        const QPointF shift = figure_.fractionAt(drag_->start) - figure_.fractionAt(*pointer_);
        viewpoint_.xSpan = drag_->x.part(shift.x(), 1 + shift.x());
        if (viewpoint_.ySpan) {
            viewpoint_.ySpan = drag_->y.part(shift.y(), 1 + shift.y());
        }
        choose(viewpoint_);
    }
    update();
}

void Chart::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && drag_->selects && (event->position() - drag_->start).manhattanLength() > 8) {
        const QRectF box = QRectF(figure_.fractionAt(drag_->start), figure_.fractionAt(event->position())).normalized();
        viewpoint_.xSpan = figure_.x.scale.part(box.left(), box.right());
        viewpoint_.ySpan = figure_.y.scale.part(box.top(), box.bottom());
        choose(viewpoint_);
    }
    drag_.reset();
    update();
}

void Chart::mouseDoubleClickEvent(QMouseEvent* event) {
    entryAt(event->position()) != nullptr ? mousePressEvent(event) : resetZoom();
}

void Chart::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void Chart::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: showPart(0.1, 0.9); break;
    case Qt::Key_Minus: showPart(-0.125, 1.125); break;
    case Qt::Key_Left: showPart(-0.1, 0.9); break;
    case Qt::Key_Right: showPart(0.1, 1.1); break;
    case Qt::Key_0: resetZoom(); break;
    default: Card::keyPressEvent(event);
    }
}

void Chart::contextMenuEvent(QContextMenuEvent* event) {
    showChartMenu(*this, event->globalPos());
}

} // namespace paceline
