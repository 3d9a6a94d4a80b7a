#pragma once

#include "ui/forms/form_page.h"
#include "ui/shell/actions.h"
#include "ui/shell/navigator.h"
#include "ui/store/run_store.h"
#include "ui/store/transfers.h"

#include <QMainWindow>
#include <QSettings>

class QSplitter;

namespace paceline {

class NoticeBar;
class PageStack;
class RunList;
class SelectionCommands;

/// Lays out the run list and the pages, and joins them and the actions to the history in `home`.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// What a window passes on to the next, which speaks another language.
    struct Legacy {
        struct Draft {
            Experiment experiment;
            PlacementChoice placement;
            std::optional<FormPage::Growth> growth;
        };
        /// What the form holds.
        std::optional<Draft> draft;
        Navigator::Place place;
        int studyTab = 1;
    };

    explicit MainWindow(const Path& home = homeFolder());
    ~MainWindow() override;

    /// Opens the form on an experiment file, a script or data, or imports runs. It never starts anything.
    void openPath(const QString& path);

    /// As in "de", or nothing for the system's.
    static QString rememberedLanguage(const Path& home);
    [[nodiscard]] Legacy legacy() const;
    void inherit(const Legacy& legacy);
    void saveLayout();

Q_SIGNALS:
    /// It takes a new window to speak it.
    void languageChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void connectNavigation();
    void takeRuns(const std::vector<RunRecord>& runs);
    void refresh();
    /// The list's selection, or else the newest run, or else the presets.
    void showNewest();
    /// Shows a run, and selects it if the list has it.
    void openRun(RunId id);
    /// Selects a run, or its study if it has one.
    void reveal(RunId id);
    void askToClose();

    QSettings settings_;
    RunStore store_;
    Transfers transfers_;
    Navigator navigator_;
    Actions actions_;
    QSplitter* splitter_ = nullptr;
    PageStack* pages_ = nullptr;
    RunList* list_ = nullptr;
    NoticeBar* notice_ = nullptr;
    SelectionCommands* commands_ = nullptr;
    /// Until the runs have been read.
    std::optional<Legacy> inherited_;
    bool mayClose_ = false;
};

} // namespace paceline
