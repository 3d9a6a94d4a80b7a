#include "ui/theme/flat_table.h"

#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace paceline {
namespace {

constexpr int cellPadding = 8;

class CellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->fillRect(option.rect, colours().card); // Over the style's own, solid selection.
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, withAlpha(colours().accent, 0.14));
        }
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, colours().grid);
        QRect room = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        if (const QVariant decoration = index.data(Qt::DecorationRole); decoration.typeId() == QMetaType::QColor) {
            painter->fillRect(room.left() + 2, room.center().y() - 4, 10, 10, decoration.value<QColor>());
            room.setLeft(room.left() + 20);
        } else if (decoration.isValid()) {
            decoration.value<QIcon>().paint(painter, QRect(room.left(), room.center().y() - 7, 16, 16));
            room.setLeft(room.left() + 22);
        }
        const QVariant font = index.data(Qt::FontRole);
        painter->setFont(font.isValid() ? font.value<QFont>() : option.font);
        painter->setPen(font.isValid() ? colours().accent : colours().text);
        QString text = index.data().toString();
        if (painter->fontMetrics().horizontalAdvance(text) > room.width() &&
            index.data(FlatTable::briefRole).isValid()) {
            text = index.data(FlatTable::briefRole).toString();
        }
        painter->drawText(room, index.data(Qt::TextAlignmentRole).value<Qt::Alignment>(),
                          painter->fontMetrics().elidedText(text, Qt::ElideMiddle, room.width()));
    }
};

/// Fusion's header is shaded and boxed, and its arrow covers a title that is aligned right.
class FlatHeader final : public QHeaderView {
public:
    FlatHeader() : QHeaderView(Qt::Horizontal) {
        setSectionsClickable(true);
        setSortIndicatorShown(true);
        setFont(scaledFont(font(), 0.92, QFont::DemiBold));
        setFixedHeight(fontMetrics().height() + 14);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const bool sorts = section == sortIndicatorSection();
        const QString arrow = sortIndicatorOrder() == Qt::AscendingOrder ? " ↑" : " ↓";
        const QRect room = rect.adjusted(cellPadding, 0, -cellPadding, 0);
        painter->fillRect(rect, colours().card);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colours().border);
        painter->setPen(sorts ? colours().text : colours().muted);
        painter->setFont(font());
        painter->drawText(
            room, model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).value<Qt::Alignment>(),
            fontMetrics().elidedText(model()->headerData(section, Qt::Horizontal).toString() + (sorts ? arrow : ""),
                                     Qt::ElideMiddle, room.width()));
    }
};

} // namespace

FlatTable::FlatTable(const char* name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setHorizontalHeader(new FlatHeader);
    setItemDelegate(new CellDelegate(this));
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
}

void FlatTable::fitColumns() {
    constexpr int rowsMeasured = 60;
    for (int column = 0; column < model()->columnCount(); ++column) {
        int width = horizontalHeader()->fontMetrics().horizontalAdvance(
            model()->headerData(column, Qt::Horizontal).toString() + " ↓");
        for (int row = 0; row < std::min(model()->rowCount(), rowsMeasured); ++row) {
            const QModelIndex cell = model()->index(row, column);
            const QVariant own = cell.data(Qt::FontRole);
            const int text = (own.isValid() ? QFontMetrics(own.value<QFont>()) : fontMetrics())
                                 .horizontalAdvance(cell.data().toString());
            width = std::max(width, std::min(text, fontMetrics().height() * 15) +
                                        (cell.data(Qt::DecorationRole).isValid() ? 22 : 0));
        }
        setColumnWidth(column, width + 2 * cellPadding + 4);
    }
}

} // namespace paceline
