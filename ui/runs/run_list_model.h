#pragma once

#include "history/run_record.h"

#include <QAbstractListModel>

#include <map>

namespace paceline {

/// The runs of the history, newest first. A study has a row of its own, which its runs follow in their order.
class RunListModel final : public QAbstractListModel {
    Q_OBJECT

public:
    /// A study's own row has the id 0, and a run outside studies the study 0.
    enum Role { IdRole = Qt::UserRole, StudyRole, StatusRole, SummaryRole, DetailsRole, SearchRole };

    /// Adds the runs that are new and updates the others.
    void merge(const std::vector<RunRecord>& runs);

    /// Null, or invalid, for an unknown run. A run keeps its address.
    [[nodiscard]] const RunRecord* find(RunId id) const;
    [[nodiscard]] QModelIndex indexOf(RunId id) const;
    [[nodiscard]] int runCount() const { return static_cast<int>(runs_.size()); }

    /// Of a known study.
    [[nodiscard]] const std::vector<const RunRecord*>& runsOf(StudyId study) const { return studies_.at(study).runs; }
    [[nodiscard]] QModelIndex indexOfStudy(StudyId study) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Study {
        RunId firstRun = 0;
        RunRecord summary;
        std::vector<const RunRecord*> runs;
    };

    /// Adds or updates a run, but not its row. Returns the records that need a new row.
    std::vector<const RunRecord*> store(const RunRecord& run);
    /// Where the row of `record` is, or belongs.
    [[nodiscard]] int rowOf(const RunRecord& record) const;
    [[nodiscard]] std::pair<RunId, RunId> rankOf(const RunRecord* record) const;
    [[nodiscard]] QString searchText(const RunRecord& record) const;

    std::map<RunId, RunRecord> runs_;
    std::map<StudyId, Study> studies_;
    std::vector<const RunRecord*> rows_;
};

} // namespace paceline
