#include "ui/runs/run_list.h"

#include "ui/runs/run_status.h"
#include "ui/theme/format.h"
#include "ui/theme/icons.h"
#include "ui/theme/list_rows.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace paceline {
namespace {

/// The right end of a study's row, where a click folds it.
constexpr int foldWidth = 30;

class RunDelegate final : public QStyledItemDelegate {
public:
    explicit RunDelegate(RunListFilter* rows) : QStyledItemDelegate(rows), rows_(rows) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, option.fontMetrics.height() * 2 + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Colours& c = colours();
        const bool isStudy = runIdAt(index) == 0;
        const bool isInStudy = !isStudy && studyAt(index) != 0;
        if (isInStudy) {
            painter->fillRect(option.rect.left() + 16, option.rect.top(), 1, option.rect.height(), c.border);
        }
        const QRect box = option.rect.adjusted(isInStudy ? 21 : 0, 1, 0, -1);
        drawRowPanel(*painter, option, box);
        statusIcon(static_cast<Status>(index.data(RunListModel::StatusRole).toInt()))
            .paint(painter, QRect(box.left() + 8, box.center().y() - 8, 18, 18));

        if (isStudy) {
            themedIcon(rows_->isUnfolded(studyAt(index)) ? "down" : "right", &Colours::muted)
                .paint(painter, QRect(box.right() - 22, box.center().y() - 6, 14, 14));
        }
        const QRect line(box.left() + 34, box.top() + 6, box.width() - 34 - (isStudy ? foldWidth - 6 : 10),
                         option.fontMetrics.height());
        const QString summary = index.data(RunListModel::SummaryRole).toString();
        const int room = line.width() - option.fontMetrics.horizontalAdvance(summary) - (summary.isEmpty() ? 0 : 8);
        QString name = index.data().toString();
        if (option.fontMetrics.horizontalAdvance(name) > room) {
            name = index.data(RunListModel::BriefRole).toString();
        }
        painter->save();
        painter->setPen(c.text);
        painter->drawText(line, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(name, isInStudy ? Qt::ElideMiddle : Qt::ElideRight, room));
        painter->setPen(c.muted);
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, summary);
        painter->setFont(scaledFont(option.font, 0.85));
        painter->drawText(line.translated(0, line.height()), Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data(RunListModel::DetailsRole).toString(),
                                                            Qt::ElideRight, line.width()));
        painter->restore();
    }

private:
    const RunListFilter* rows_;
};

} // namespace

QLineEdit* makeFilterField(const char* name) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(RunList::tr("Filter runs"));
    field->setAccessibleName(RunList::tr("Filter runs"));
    field->setToolTip(plainToolTip(RunList::tr("Words and conditions, such as:") +
                                   "\nlenet test_accuracy > 0.88\nlr <= 0.01 or tag:baseline\n-status:failed"));
    field->setClearButtonEnabled(true);
    field->addAction(themedIcon("filter", &Colours::muted), QLineEdit::LeadingPosition);
    return field;
}

RunList::RunList(RunListModel& model)
    : model_(model), filtered_(new RunListFilter(model, this)), filter_(makeFilterField("filter")),
      view_(new QListView), noMatch_(makeParagraph({}, Tone::Muted)) {
    noMatch_->setAlignment(Qt::AlignHCenter);
    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        filtered_->search(text);
        noMatch_->setText(noMatchText(filtered_->filter()));
        noMatch_->setVisible(filtered_->rowCount() == 0 && !text.isEmpty());
    });

    view_->setObjectName("runs");
    view_->setAccessibleName(tr("Runs"));
    view_->setModel(filtered_);
    view_->setItemDelegate(new RunDelegate(filtered_));
    view_->setUniformItemSizes(true);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setFrameShape(QFrame::NoFrame);
    view_->viewport()->setAutoFillBackground(false);
    view_->viewport()->setAttribute(Qt::WA_Hover);
    view_->installEventFilter(this);
    view_->viewport()->installEventFilter(this);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunList::announceSelection);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 12, 10, 8);
    column->setSpacing(8);
    column->addWidget(filter_);
    column->addWidget(noMatch_);
    column->addWidget(view_);
    noMatch_->hide();
    setMinimumWidth(190);
    setFocusProxy(view_);
}

std::vector<RunId> RunList::selection() const {
    std::vector<RunId> ids;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes()) {
        if (runIdAt(index) != 0) {
            ids.push_back(runIdAt(index));
        } else {
            std::ranges::transform(model_.runsOf(studyAt(index)), std::back_inserter(ids), &RunRecord::id);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

void RunList::select(RunId id) {
    if (const StudyId study = studyAt(model_.indexOf(id)); study != 0) {
        filtered_->setUnfolded(study, true);
    }
    selectRow(model_.indexOf(id));
}

void RunList::selectStudy(StudyId study) {
    selectRow(model_.indexOfStudy(study));
}

void RunList::selectRow(const QModelIndex& source) {
    if (!filtered_->mapFromSource(source).isValid()) {
        filter_->clear();
    }
    view_->selectionModel()->setCurrentIndex(filtered_->mapFromSource(source), QItemSelectionModel::ClearAndSelect);
}

void RunList::fold(StudyId study, bool unfolded) {
    if (!unfolded && view_->selectionModel()->hasSelection() && studyAt(view_->currentIndex()) == study) {
        selectStudy(study);
    }
    filtered_->setUnfolded(study, unfolded);
}

bool RunList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && studyAt(view_->currentIndex()) != 0) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Left || key == Qt::Key_Right) {
            fold(studyAt(view_->currentIndex()), key == Qt::Key_Right);
            return true;
        }
    }
    const bool twice = event->type() == QEvent::MouseButtonDblClick;
    if (watched == view_->viewport() && (twice || event->type() == QEvent::MouseButtonPress)) {
        const QPoint at = static_cast<QMouseEvent*>(event)->pos();
        const QModelIndex row = view_->indexAt(at);
        if (row.isValid() && runIdAt(row) == 0 && (twice || at.x() > view_->visualRect(row).right() - foldWidth)) {
            fold(studyAt(row), !filtered_->isUnfolded(studyAt(row)));
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void RunList::keepPlace(const std::function<void()>& change) {
    QModelIndexList rows = view_->selectionModel()->selectedIndexes();
    std::sort(rows.begin(), rows.end());
    std::vector<QPersistentModelIndex> neighbours;
    if (!rows.isEmpty()) {
        neighbours = {rows.back().siblingAtRow(rows.back().row() + 1),
                      rows.front().siblingAtRow(rows.front().row() - 1)};
        // A run of the same study comes first, and never the study itself, which stands for all of them.
        const StudyId study = studyAt(rows.back());
        if (study != 0 && studyAt(neighbours[0]) != study && studyAt(neighbours[1]) == study &&
            runIdAt(neighbours[1]) != 0) {
            std::swap(neighbours[0], neighbours[1]);
        }
    }
    change();
    const auto next = std::ranges::find_if(neighbours, &QPersistentModelIndex::isValid);
    if (!view_->selectionModel()->hasSelection() && next != neighbours.end()) {
        view_->selectionModel()->setCurrentIndex(*next, QItemSelectionModel::ClearAndSelect);
    }
}

void RunList::clearSelection() {
    view_->clearSelection();
}

void RunList::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

bool RunList::announceSelection() {
    const QModelIndexList rows = view_->selectionModel()->selectedIndexes();
    Q_EMIT selectionChanged();
    if (rows.isEmpty()) {
        return false;
    }
    const QModelIndex row = rows.contains(view_->currentIndex()) ? view_->currentIndex() : rows.front();
    if (runIdAt(row) == 0) {
        Q_EMIT studyChosen(studyAt(row));
    } else {
        Q_EMIT chosen(runIdAt(row));
    }
    return true;
}

} // namespace paceline
