#include "history/derived_runs.h"
#include "history/run_abilities.h"
#include "history/run_edits.h"
#include "launch/remote_state.h"
#include "ui/forms/form_page.h"
#include "ui/runs/compare_page.h"
#include "ui/runs/run_list.h"
#include "ui/runs/run_page.h"
#include "ui/runs/run_status.h"
#include "ui/runs/study_page.h"
#include "ui/runs/table_page.h"
#include "ui/shell/blank_page.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/notifier.h"
#include "ui/shell/selection_commands.h"
#include "ui/shell/start_page.h"

#include <QApplication>
#include <QStackedWidget>

// Which page is in front, and which runs the commands are meant for.
namespace paceline {

void MainWindow::takeRuns(const std::vector<RunRecord>& runs) {
    std::vector<RunId> ended;
    for (const RunRecord& run : runs) {
        const RunRecord* before = runs_.find(run.id);
        if (before != nullptr && canStop(*before) && (run.status == Status::Finished || run.status == Status::Failed)) {
            ended.push_back(run.id);
        }
    }
    const RunRecord* shownBefore = shownRun();
    const bool wasListed = shownBefore != nullptr && !shownBefore->deleted;
    {
        // Rows that vanish move the list's selection, which must not turn the page half-way through.
        const QSignalBlocker quiet(list_);
        runs_.merge(runs);
    }
    notifyOfEnds(ended);
    const bool runIsGone = shownBefore != nullptr && (shownBefore->purged || (wasListed && shownBefore->deleted));
    if (isInFront(blankPage_) || runIsGone || (isInFront(studyPage_) && runs_.runsOf(studyPage_->study()).empty())) {
        showNewest();
    }
    refreshPage();
}

void MainWindow::notifyOfEnds(const std::vector<RunId>& ended) {
    std::set<StudyId> told;
    for (const RunId id : actions_[Command::Notify]->isChecked() ? ended : std::vector<RunId>()) {
        const RunRecord& run = *runs_.find(id);
        const bool isAlone = run.study == 0 || runs_.runsOf(run.study).empty();
        const RunRecord whole = isAlone ? run : summaryOfStudy(runs_.runsOf(run.study));
        if ((whole.status == Status::Finished || whole.status == Status::Failed) &&
            (isAlone || told.insert(run.study).second)) {
            notifyOfEnd(whole);
            QApplication::alert(this);
        }
    }
}

void MainWindow::refreshPage() {
    if (const RunRecord* run = shownRun()) {
        runPage_->display(*run);
    } else if (isInFront(studyPage_)) {
        studyPage_->display(runs_.runsOf(studyPage_->study()));
    } else if (isInFront(tablePage_)) {
        tablePage_->display();
    } else if (isInFront(comparePage_)) {
        comparePage_->display(std::vector(comparePage_->runs()), runs_.edition());
    }
    list_->setVisible(runs_.rowCount() > 0 && !isInFront(tablePage_));
    updateActions();
}

bool MainWindow::isInFront(const QWidget* page) const {
    return pages_->currentWidget() == page;
}

void MainWindow::showPage(QWidget* page) {
    pages_->setCurrentWidget(page);
    if (page != runPage_ && page != studyPage_ && page != comparePage_) {
        list_->clearSelection();
        page->setFocus();
    }
    refreshPage();
}

void MainWindow::showNewest() {
    const auto isListed = [](const auto& entry) { return !entry.second.deleted && !entry.second.archived; };
    const auto newest = std::find_if(runs_.runs().rbegin(), runs_.runs().rend(), isListed);
    if (newest == runs_.runs().rend()) {
        showPage(startPage_);
        return;
    }
    // After a deletion the list has moved on to a neighbour.
    if (!list_->announceSelection()) {
        reveal(newest->first);
    }
    list_->setFocus();
}

void MainWindow::showRun(RunId id) {
    runPage_->display(*runs_.find(id));
    showPage(runPage_);
}

void MainWindow::openRun(RunId id) {
    list_->select(id);
    showRun(id);
}

void MainWindow::showStudy(StudyId study) {
    if (studyPage_ == nullptr) {
        pages_->addWidget(studyPage_ = new StudyPage(store_.home()));
        connect(studyPage_, &StudyPage::editRequested, this,
                [this](const Experiment& experiment) { edit([&] { return experiment; }); });
        connect(&studyPage_->header(), &RunHeader::editRequested, this, &MainWindow::duplicateSelected);
        connect(&studyPage_->header(), &RunHeader::resumeRequested, actions_[Command::Resume], &QAction::trigger);
    }
    studyPage_->display(runs_.runsOf(study));
    showPage(studyPage_);
}

void MainWindow::turnTab(int offset) {
    isInFront(comparePage_) ? comparePage_->turnTab(offset) : runPage_->turnTab(offset);
}

void MainWindow::toggleTable() {
    if (isInFront(tablePage_)) {
        const std::vector<RunId> chosen = tablePage_->table().selection();
        chosen.size() == 1 ? openRun(chosen.front()) : showNewest();
        return;
    }
    if (tablePage_ == nullptr) {
        pages_->addWidget(tablePage_ = new TablePage(runs_, settings_));
        addRunMenu(tablePage_->table(), actions_);
        connect(&tablePage_->table(), &RunTable::opened, this, &MainWindow::openRun);
        connect(&tablePage_->table(), &RunTable::selectionSettled, this, &MainWindow::updateActions);
    }
    showPage(tablePage_);
}

void MainWindow::compareSelected() {
    const std::vector<const RunRecord*> runs = selectedRuns();
    if (runs.size() < 2) {
        if (!isInFront(tablePage_)) {
            toggleTable();
        }
        notice_->tell(tr("Select the runs to compare, with Ctrl or Shift."));
        return;
    }
    if (comparePage_ == nullptr) {
        pages_->addWidget(comparePage_ = new ComparePage(store_.home()));
        connect(comparePage_, &ComparePage::opened, this, &MainWindow::openRun);
    }
    comparePage_->display(runs, runs_.edition());
    showPage(comparePage_);
}

void MainWindow::reveal(RunId id) {
    if (const StudyId study = runs_.find(id)->study; study != 0) {
        list_->selectStudy(study);
    } else {
        list_->select(id);
    }
}

const RunRecord* MainWindow::shownRun() const {
    return isInFront(runPage_) ? runs_.find(runPage_->runId()) : nullptr;
}

std::vector<const RunRecord*> MainWindow::selectedRuns() const {
    if (isInFront(comparePage_)) {
        return comparePage_->runs();
    }
    std::vector<const RunRecord*> runs;
    for (const RunId id : isInFront(tablePage_) ? tablePage_->table().selection() : list_->selection()) {
        runs.push_back(runs_.find(id));
    }
    // The filter may hide what is in front.
    if (runs.empty() && isInFront(studyPage_)) {
        return runs_.runsOf(studyPage_->study());
    }
    return runs.size() < 2 && shownRun() != nullptr ? std::vector{shownRun()} : runs;
}

void MainWindow::duplicateSelected() {
    const RunRecord& first = shownRun() != nullptr ? *shownRun() : *selectedRuns().at(0);
    const std::optional<RemoteState> remote = RemoteState::of(first);
    formPage().where().choose(remote ? remote->placement
                                     : Placement{.ranks = RankPlan::savedIn(store_.runFolder(first.id))});
    if (isInFront(studyPage_)) {
        store_.readStudy(studyPage_->study(), [this](const Experiment& study) { edit([&] { return study; }); });
    } else {
        edit([&first] { return settingsToReuse(first); });
    }
}

void MainWindow::updateActions() {
    commands_->updateActions();
    const std::vector<const RunRecord*> selected = selectedRuns();
    const RunRecord* single = selected.size() == 1 ? selected.front() : shownRun();
    actions_[Command::Duplicate]->setEnabled(isInFront(studyPage_) ||
                                             (single != nullptr && !single->isScripted() && !single->isDamaged));
    actions_[Command::Table]->setChecked(isInFront(tablePage_));
    for (const Command command : {Command::NextTab, Command::PreviousTab}) {
        actions_[command]->setEnabled(isInFront(runPage_) || isInFront(comparePage_));
    }
    for (const Command command :
         {Command::Export, Command::BackUp, Command::Filter, Command::Table, Command::Compare}) {
        actions_[command]->setEnabled(runs_.rowCount() > 0);
    }
    actions_[Command::Fetch]->setEnabled(shownRun() != nullptr && !shownRun()->remoteJson.empty());
    for (const Command command : {Command::Predict, Command::ExportWeights}) {
        actions_[command]->setEnabled(selected.size() == 1 && hasTrainedModel(*selected.front()));
    }
    for (const Command command : {Command::Save, Command::Start}) {
        actions_[command]->setEnabled(isInFront(formPage_));
    }
}

} // namespace paceline
