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
    enum Role { IdRole = Qt::UserRole, StudyRole, StatusRole, SummaryRole, DetailsRole, BriefRole };

    /// Adds the runs that are new and updates the others.
    void merge(const std::vector<RunRecord>& runs);

    /// Null, or invalid, for an unknown run. A run keeps its address.
    [[nodiscard]] const RunRecord* find(RunId id) const;
    [[nodiscard]] QModelIndex indexOf(RunId id) const;
    /// With the archived and the deleted.
    [[nodiscard]] const std::map<RunId, RunRecord>& runs() const { return runs_; }
    /// Of those that are not deleted.
    [[nodiscard]] int runCount() const;
    [[nodiscard]] const RunRecord& recordAt(int row) const { return *rows_.at(row); }
    /// Grows whenever more has changed than the progress of runs.
    [[nodiscard]] std::int64_t edition() const { return edition_; }

    /// Of a known study, without the deleted.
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
    void updateStudy(const RunRecord& member);

    std::map<RunId, RunRecord> runs_;
    std::map<StudyId, Study> studies_;
    std::vector<const RunRecord*> rows_;
    std::int64_t edition_ = 0;
};

} // namespace paceline
