#include "ui/runs/run_list_filter.h"

namespace paceline {

RunListFilter::RunListFilter(RunListModel& model, QObject* owner) : QSortFilterProxyModel(owner) {
    QSortFilterProxyModel::setSourceModel(&model);
}

void RunListFilter::search(const QString& text) {
    search_ = text.trimmed();
    invalidate();
}

void RunListFilter::setUnfolded(StudyId study, bool unfolded) {
    if (unfolded) {
        unfolded_.insert(study);
    } else {
        unfolded_.erase(study);
    }
    invalidate();
}

bool RunListFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    const QModelIndex entry = sourceModel()->index(row, 0);
    if (!search_.isEmpty()) {
        return entry.data(RunListModel::SearchRole).toString().contains(search_, Qt::CaseInsensitive);
    }
    return runIdAt(entry) == 0 || studyAt(entry) == 0 || isUnfolded(studyAt(entry));
}

RunId runIdAt(const QModelIndex& index) {
    return index.data(RunListModel::IdRole).toLongLong();
}

StudyId studyAt(const QModelIndex& index) {
    return index.data(RunListModel::StudyRole).toLongLong();
}

} // namespace paceline
