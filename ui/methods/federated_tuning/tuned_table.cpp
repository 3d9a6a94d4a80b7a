#include "ui/methods/federated_tuning/tuned_table.h"

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace paceline {

TunedTable::TunedTable(QString action, const QString& explanation)
    : action_(std::move(action)), button_(makePrimaryButton({})), table_(new QTreeWidget) {
    heading_->setObjectName("tunedHeading");
    button_->setObjectName("useTuned");
    button_->setToolTip(explanation);
    table_->setObjectName("tuned");
    table_->setAccessibleName(tr("Tuned settings and their scores"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setIconSize({10, 10});
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionsMovable(false);
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    table_->header()->setFont(scaledFont(font(), 0.92, QFont::DemiBold));
    connect(button_, &QPushButton::clicked, this, [this] { Q_EMIT wanted(chosen()); });
    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const int row = table_->indexOfTopLevelItem(table_->currentItem()); row >= 0) {
            picked_ = rows_.at(row).owner;
            button_->setText(action_.arg(chosen()));
        }
    });
    auto* top = new QHBoxLayout;
    top->addSpacing(4);
    top->addWidget(heading_, 1);
    top->addWidget(button_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 8);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(table_);
}

void TunedTable::display(const QString& heading, const QStringList& titles, std::vector<Row> rows) {
    heading_->setText(heading);
    rows_ = std::move(rows);
    table_->setColumnCount(static_cast<int>(titles.size()));
    table_->setHeaderLabels(titles);
    table_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (int column = 1; column < titles.size(); ++column) {
        table_->headerItem()->setTextAlignment(column, Qt::AlignVCenter | Qt::AlignRight);
    }
    fill();
}

std::int64_t TunedTable::chosen() const {
    const auto found = std::ranges::find_if(rows_, [this](const Row& row) { return row.owner == picked_; });
    return found != rows_.end() ? found->owner : rows_.front().owner;
}

void TunedTable::fill() {
    constexpr int mostTunedRowsInSight = 5;
    const QSignalBlocker quiet(table_);
    // A faint selection leaves the swatches their colours.
    QPalette faint = palette();
    faint.setColor(QPalette::Highlight, withAlpha(colours().accent, 0.16));
    faint.setColor(QPalette::HighlightedText, colours().text);
    table_->setPalette(faint);
    const int rowHeight = fontMetrics().height() + 6;
    const int count = static_cast<int>(rows_.size());
    const int scrolled = table_->verticalScrollBar()->value();
    while (table_->topLevelItemCount() > count) {
        delete table_->takeTopLevelItem(count);
    }
    for (int place = 0; place < count; ++place) {
        const Row& row = rows_[place];
        auto* item = place < table_->topLevelItemCount() ? table_->topLevelItem(place) : new QTreeWidgetItem(table_);
        item->setSizeHint(0, {fontMetrics().horizontalAdvance(row.cells.front()) + 36, rowHeight});
        item->setData(0, Qt::DecorationRole, row.swatch ? QVariant(colourOf(*row.swatch)) : QVariant());
        for (int column = 0; column < row.cells.size(); ++column) {
            item->setText(column, row.cells[column]);
            item->setFont(column, scaledFont(font(), 1, row.bold ? QFont::DemiBold : QFont::Normal));
            item->setTextAlignment(column, Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        }
        if (row.owner == chosen()) {
            table_->setCurrentItem(item);
            button_->setText(action_.arg(row.owner));
        }
    }
    table_->verticalScrollBar()->setValue(scrolled);
    table_->setFixedHeight(table_->header()->sizeHint().height() + std::min(count, mostTunedRowsInSight) * rowHeight);
    table_->setVisible(count > 0);
    button_->setVisible(count > 0);
}

void TunedTable::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        fill();
    }
    Card::changeEvent(event);
}

} // namespace paceline
