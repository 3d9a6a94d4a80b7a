#pragma once

#include "ui/runs/run_list_model.h"
#include "ui/shell/actions.h"
#include "ui/store/run_store.h"

#include <QMainWindow>
#include <QSettings>

class QLabel;
class QSplitter;
class QStackedWidget;

namespace paceline {

class BlankPage;
class FormPage;
class RunList;
class RunPage;
class StartPage;
class StudyPage;
struct Preset;

/// Joins the run list, the pages and the actions to the history in `home`.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Path& home = homeFolder());
    ~MainWindow() override;

    /// Opens the form on an experiment file, or on data.
    void openPath(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void connectStore();
    void connectPages();
    void connectActions();
    void restoreTheme();

    void takeRuns(const std::vector<RunRecord>& runs);
    void showPage(QWidget* page);
    void showRun(RunId id);
    void showStudy(StudyId study);
    /// Selects a run, or its study if it has one.
    void reveal(RunId id);
    /// Made when first needed, since most launches never need it.
    FormPage& formPage();
    /// Shows the experiment in the form, or why `source` could not give it.
    void edit(const std::function<Experiment()>& source);
    void start(const std::function<Experiment()>& source);
    void askToExport();
    void askToClose();
    /// The run whose page is in front, if any.
    [[nodiscard]] const RunRecord* shownRun() const;
    /// That run, or those of the study in front.
    [[nodiscard]] std::vector<const RunRecord*> shownRuns() const;
    void requestOfShown(Request request, bool (*applies)(const RunRecord&));
    void resumeShown();
    void duplicateShown();
    void updateActions();

    QSettings settings_;
    RunStore store_;
    RunListModel runs_;
    Actions actions_;
    QSplitter* splitter_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    RunList* list_ = nullptr;
    StartPage* startPage_ = nullptr;
    RunPage* runPage_ = nullptr;
    StudyPage* studyPage_ = nullptr;
    FormPage* formPage_ = nullptr;
    BlankPage* blankPage_ = nullptr;
    QLabel* notice_ = nullptr;
    QTimer noticeTimer_;
    bool starting_ = false;
    bool mayClose_ = false;
};

} // namespace paceline
