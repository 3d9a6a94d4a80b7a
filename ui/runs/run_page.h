#pragma once

#include "ui/runs/run_header.h"
#include "ui/store/run_store.h"
#include "ui/views/run_view.h"

class QBoxLayout;
class QStackedWidget;
class QTabBar;

namespace paceline {

/// One run: its header, and a tab for each view of it.
class RunPage final : public QWidget {
    Q_OBJECT

public:
    explicit RunPage(RunStore& store);

    /// Shows a run, or a change to the one that is shown.
    void display(const RunRecord& run);
    /// 0 before any run was shown.
    [[nodiscard]] RunId runId() const { return run_.id; }
    [[nodiscard]] RunHeader& header() const { return *header_; }
    /// Moves by so many tabs, going round at the ends.
    void turnTab(int offset);
    void turnToPredict();

Q_SIGNALS:
    void editRequested(const paceline::Experiment& experiment);

private:
    void makeViews();
    void addView(const QString& title, RunView* view);
    /// The picked tab if it has content, or else the first that has.
    [[nodiscard]] int tabInFront() const;
    void refreshView();

    RunStore& store_;
    RunRecord run_;
    RunHeader* header_ = new RunHeader;
    QTabBar* tabs_;
    QBoxLayout* tabRow_;
    QStackedWidget* stack_;
    std::vector<RunView*> views_;
    /// The title of the tab that the user has turned to.
    QString picked_;
};

} // namespace paceline
