#include "ui/forms/card_table.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace paceline {

void styleOnCard(QTableView& table) {
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setTabKeyNavigation(false);
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.horizontalScrollBar()->setProperty("onCard", true);
    table.verticalScrollBar()->setProperty("onCard", true);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 6);
    QHeaderView& header = *table.horizontalHeader();
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setHighlightSections(false);
    header.setMaximumSectionSize(520);
    header.setResizeContentsPrecision(100);
}

void fitColumns(QTableView& table) {
    table.horizontalHeader()->setStretchLastSection(false);
    table.resizeColumnsToContents();
    for (int column = 0; column < table.horizontalHeader()->count(); ++column) {
        table.setColumnWidth(column, table.columnWidth(column) + 14);
    }
    table.horizontalHeader()->setStretchLastSection(true);
}

} // namespace paceline
