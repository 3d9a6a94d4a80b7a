#pragma once

#include "history/run_record.h"

#include <QAbstractListModel>

namespace paceline {

/// The runs of the history, newest first.
class RunListModel final : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { IdRole = Qt::UserRole, StatusRole, SummaryRole, DetailsRole, SearchRole };

    /// Adds the runs that are new and updates the others.
    void merge(const std::vector<RunRecord>& runs);

    /// Null, or invalid, for an unknown run.
    [[nodiscard]] const RunRecord* find(RunId id) const;
    [[nodiscard]] QModelIndex indexOf(RunId id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    /// How many runs are older than `id`.
    [[nodiscard]] int placeOf(RunId id) const;

    /// Oldest first, so that a new one moves nothing.
    std::vector<RunRecord> runs_;
};

} // namespace paceline
