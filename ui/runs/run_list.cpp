#include "ui/runs/run_list.h"

#include "ui/runs/run_status.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/icons.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace paceline {
namespace {

class RunDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, option.fontMetrics.height() * 2 + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours& c = colours();
        const QRect box = option.rect.adjusted(0, 1, 0, -1);
        const QColor hover = withAlpha(c.text, option.state.testFlag(QStyle::State_MouseOver) ? 0.05 : 0);
        const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        drawBox(*painter, box, option.state.testFlag(QStyle::State_Selected) ? withAlpha(c.accent, 0.14) : hover,
                withAlpha(c.accent, focused ? 1 : 0), 6);
        statusIcon(static_cast<Status>(index.data(RunListModel::StatusRole).toInt()))
            .paint(painter, QRect(box.left() + 8, box.center().y() - 8, 18, 18));

        const QRect line(box.left() + 34, box.top() + 6, box.width() - 44, option.fontMetrics.height());
        const QString summary = index.data(RunListModel::SummaryRole).toString();
        const int room = line.width() - option.fontMetrics.horizontalAdvance(summary) - 8;
        painter->save();
        painter->setPen(c.text);
        painter->drawText(line, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room));
        painter->setPen(c.muted);
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, summary);
        painter->setFont(scaledFont(option.font, 0.85));
        painter->drawText(line.translated(0, line.height()), Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data(RunListModel::DetailsRole).toString(),
                                                            Qt::ElideRight, line.width()));
        painter->restore();
    }
};

RunId runIdAt(const QModelIndex& index) {
    return index.data(RunListModel::IdRole).toLongLong();
}

} // namespace

RunList::RunList(RunListModel& model)
    : model_(model), filtered_(new QSortFilterProxyModel(this)), filter_(new QLineEdit), view_(new QListView),
      noMatch_(makeLabel(tr("No run matches."), Tone::Muted)) {
    filtered_->setSourceModel(&model);
    filtered_->setFilterRole(RunListModel::SearchRole);
    filtered_->setFilterCaseSensitivity(Qt::CaseInsensitive);

    filter_->setObjectName("filter");
    filter_->setPlaceholderText(tr("Filter runs"));
    filter_->setAccessibleName(tr("Filter runs"));
    filter_->setClearButtonEnabled(true);
    filter_->addAction(themedIcon("filter", &Colours::muted), QLineEdit::LeadingPosition);
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        filtered_->setFilterFixedString(text.trimmed());
        noMatch_->setVisible(filtered_->rowCount() == 0);
    });

    view_->setObjectName("runs");
    view_->setAccessibleName(tr("Runs"));
    view_->setModel(filtered_);
    view_->setItemDelegate(new RunDelegate(this));
    view_->setUniformItemSizes(true);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setFrameShape(QFrame::NoFrame);
    view_->viewport()->setAutoFillBackground(false);
    view_->viewport()->setAttribute(Qt::WA_Hover);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunList::announceSelection);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 12, 10, 8);
    column->setSpacing(8);
    column->addWidget(filter_);
    column->addWidget(noMatch_, 0, Qt::AlignHCenter);
    column->addWidget(view_);
    noMatch_->hide();
    setMinimumWidth(190);
    setFocusProxy(view_);
}

std::vector<RunId> RunList::selection() const {
    std::vector<RunId> ids;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes()) {
        ids.push_back(runIdAt(index));
    }
    std::ranges::sort(ids);
    return ids;
}

void RunList::select(RunId id) {
    if (!filtered_->mapFromSource(model_.indexOf(id)).isValid()) {
        filter_->clear();
    }
    view_->selectionModel()->setCurrentIndex(filtered_->mapFromSource(model_.indexOf(id)),
                                             QItemSelectionModel::ClearAndSelect);
}

void RunList::clearSelection() {
    view_->clearSelection();
}

void RunList::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

void RunList::announceSelection() {
    if (const std::vector<RunId> ids = selection(); !ids.empty()) {
        const QModelIndex current = view_->currentIndex();
        Q_EMIT chosen(view_->selectionModel()->isSelected(current) ? runIdAt(current) : ids.back());
    }
}

} // namespace paceline
