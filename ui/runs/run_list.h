#pragma once

#include "ui/runs/run_list_filter.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace paceline {

QLineEdit* makeFilterField(const char* name);

/// The side bar: a filter over the list of runs.
class RunList final : public QWidget {
    Q_OBJECT

public:
    explicit RunList(RunListModel& model);

    /// Oldest first. A selected study stands for all its runs.
    [[nodiscard]] std::vector<RunId> selection() const;
    /// Makes `id` the only selected run, clearing the filter if that hides it.
    void select(RunId id);
    void selectStudy(StudyId study);
    /// Emits chosen() or studyChosen() again. False if nothing is selected.
    bool announceSelection();
    /// If `change` takes the selected rows away, their neighbour is selected.
    void keepPlace(const std::function<void()>& change);
    void clearSelection();
    void focusFilter();

Q_SIGNALS:
    /// The run to show, when the selection has changed to one that is not empty.
    void chosen(paceline::RunId id);
    void studyChosen(paceline::StudyId study);
    void selectionChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void selectRow(const QModelIndex& source);
    void fold(StudyId study, bool unfolded);

    RunListModel& model_;
    RunListFilter* filtered_;
    QLineEdit* filter_;
    QListView* view_;
    QLabel* noMatch_;
};

} // namespace paceline
