#pragma once

#include "ui/runs/run_list_model.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;
class QSortFilterProxyModel;

namespace paceline {

/// The side bar: a filter over the list of runs.
class RunList final : public QWidget {
    Q_OBJECT

public:
    explicit RunList(RunListModel& model);

    /// Oldest first.
    [[nodiscard]] std::vector<RunId> selection() const;
    /// Makes `id` the only selected run, clearing the filter if that hides it.
    void select(RunId id);
    void clearSelection();
    void focusFilter();

Q_SIGNALS:
    /// The run to show, when the selection has changed to one that is not empty.
    void chosen(paceline::RunId id);

private:
    void announceSelection();

    RunListModel& model_;
    QSortFilterProxyModel* filtered_;
    QLineEdit* filter_;
    QListView* view_;
    QLabel* noMatch_;
};

} // namespace paceline
