#include "ui/forms/form_page.h"
#include "ui/runs/run_page.h"
#include "ui/runs/run_status.h"
#include "ui/runs/study_page.h"
#include "ui/shell/main_window.h"

#include <QStackedWidget>

// The commands that act on the run or the study in front.
namespace paceline {

const RunRecord* MainWindow::shownRun() const {
    return pages_->currentWidget() == runPage_ ? runs_.find(runPage_->runId()) : nullptr;
}

std::vector<const RunRecord*> MainWindow::shownRuns() const {
    if (const RunRecord* run = shownRun()) {
        return {run};
    }
    return pages_->currentWidget() == studyPage_ ? runs_.runsOf(studyPage_->study()) : std::vector<const RunRecord*>();
}

void MainWindow::requestOfShown(Request request, bool (*applies)(const RunRecord&)) {
    std::vector<RunId> ids;
    for (const RunRecord* run : shownRuns()) {
        if (applies(*run)) {
            ids.push_back(run->id);
        }
    }
    store_.request(ids, request);
}

void MainWindow::resumeShown() {
    if (const RunRecord* run = shownRun()) {
        store_.resume(run->id);
    } else {
        store_.resumeStudy(studyPage_->study());
    }
}

void MainWindow::duplicateShown() {
    if (const RunRecord* run = shownRun()) {
        edit([run] { return run->experiment(); });
    } else {
        store_.readStudy(studyPage_->study(), [this](const Experiment& study) { edit([&] { return study; }); });
    }
}

void MainWindow::updateActions() {
    const std::vector<const RunRecord*> runs = shownRuns();
    const auto any = [&runs](bool (*can)(const RunRecord&)) {
        return std::ranges::any_of(runs, [can](const RunRecord* run) { return can(*run); });
    };
    const bool resumable = any(canResume) && !any(canPause);
    actions_[Command::Pause]->setVisible(!resumable);
    actions_[Command::Resume]->setVisible(resumable);
    actions_[Command::Pause]->setEnabled(any(canPause));
    actions_[Command::Stop]->setEnabled(any(canStop));
    actions_[Command::Duplicate]->setEnabled(!runs.empty());
    for (const Command command : {Command::NextTab, Command::PreviousTab}) {
        actions_[command]->setEnabled(shownRun() != nullptr);
    }
    for (const Command command : {Command::Export, Command::Filter}) {
        actions_[command]->setEnabled(runs_.rowCount() > 0);
    }
    for (const Command command : {Command::Save, Command::Start}) {
        actions_[command]->setEnabled(pages_->currentWidget() == formPage_);
    }
}

} // namespace paceline
