#include "ui/forms/class_balance.h"

#include "ui/theme/theme.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace paceline {
namespace {

constexpr int mostBarsInOneColumn = 4;

} // namespace

ClassBalance::ClassBalance() {
    setObjectName("classBalance");
    setAccessibleName(tr("Rows in each class"));
}

int ClassBalance::lines() const {
    const auto bars = static_cast<int>(counts_.size());
    return bars > mostBarsInOneColumn ? (bars + 1) / 2 : bars;
}

void ClassBalance::setCounts(Counts counts) {
    if (counts.size() > mostBars) {
        std::ranges::stable_sort(counts, std::greater(), &Counts::value_type::second);
        counts.erase(counts.begin() + mostBars / 2, counts.end() - mostBars / 2);
    }
    counts_ = std::move(counts);
    largest_ = 1;
    QStringList spoken;
    for (const auto& [name, count] : counts_) {
        largest_ = std::max(largest_, count);
        spoken << name + ": " + QLocale().toString(count);
    }
    setAccessibleDescription(spoken.join("; "));
    setFixedHeight(lines() * lineHeight());
    update();
}

void ClassBalance::paintEvent(QPaintEvent* /*event*/) {
    constexpr int gap = 8;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int columnWidth = width() / (std::ssize(counts_) > mostBarsInOneColumn ? 2 : 1);
    const int countWidth = fontMetrics().horizontalAdvance(QLocale().toString(largest_)) + 3 * gap;
    int nameWidth = 0;
    for (const auto& [name, count] : counts_) {
        nameWidth = std::min(std::max(nameWidth, fontMetrics().horizontalAdvance(name) + 1), columnWidth / 3);
    }
    const double longest = std::min(columnWidth - nameWidth - gap - countWidth, 320);
    for (int i = 0; const auto& [name, count] : counts_) {
        const QPoint corner(i / lines() * columnWidth, i % lines() * lineHeight());
        ++i;
        painter.setPen(colours().text);
        painter.drawText(QRect(corner, QSize(nameWidth, lineHeight())), Qt::AlignVCenter,
                         fontMetrics().elidedText(name, Qt::ElideRight, nameWidth));
        const double length =
            std::max(longest * static_cast<double>(count) / static_cast<double>(largest_), count > 0 ? 2.0 : 0.0);
        const QRectF bar(corner.x() + nameWidth + gap, corner.y() + lineHeight() / 2.0 - 5, length, 10);
        painter.setPen(colours().muted);
        painter.drawText(QRectF(bar.right() + gap, corner.y(), countWidth, lineHeight()), Qt::AlignVCenter,
                         QLocale().toString(count));
        painter.setPen(Qt::NoPen);
        painter.setBrush(seriesColour(0));
        painter.drawRoundedRect(bar, 2, 2);
    }
}

} // namespace paceline
