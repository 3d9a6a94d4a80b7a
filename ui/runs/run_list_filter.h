#pragma once

#include "ui/runs/run_list_model.h"

#include <QSortFilterProxyModel>

#include <set>

namespace paceline {

/// The rows in sight: those that match the search, or with no search, all but the runs of folded studies.
class RunListFilter final : public QSortFilterProxyModel {
public:
    RunListFilter(RunListModel& model, QObject* owner);

    void search(const QString& text);
    void setUnfolded(StudyId study, bool unfolded);
    [[nodiscard]] bool isUnfolded(StudyId study) const { return !search_.isEmpty() || unfolded_.contains(study); }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    QString search_;
    std::set<StudyId> unfolded_;
};

RunId runIdAt(const QModelIndex& index);
StudyId studyAt(const QModelIndex& index);

} // namespace paceline
