#include "ui/runs/run_list_filter.h"

#include "history/typed_filter.h"
#include "ui/theme/format.h"

namespace paceline {

RunListFilter::RunListFilter(RunListModel& model, QObject* owner) : QSortFilterProxyModel(owner), model_(model) {
    QSortFilterProxyModel::setSourceModel(&model);
}

void RunListFilter::search(const QString& text) {
    search_ = typedFilter(text.toStdString());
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
    const auto matches = [this](const RunRecord* run) {
        return !run->archived && !run->deleted && search_.accepts(*run);
    };
    const RunRecord& record = model_.recordAt(row);
    if (record.id == 0) {
        return std::ranges::any_of(model_.runsOf(record.study), matches);
    }
    return (record.study == 0 || isUnfolded(record.study)) && matches(&record);
}

QString noMatchText(const RunFilter& filter) {
    return shown(filter.doubt().empty() ? Text::tr("No run matches.") : filter.doubt());
}

RunId runIdAt(const QModelIndex& index) {
    return index.data(RunListModel::IdRole).toLongLong();
}

StudyId studyAt(const QModelIndex& index) {
    return index.data(RunListModel::StudyRole).toLongLong();
}

} // namespace paceline
