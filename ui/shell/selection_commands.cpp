#include "ui/shell/selection_commands.h"

#include "base/error.h"
#include "base/platform/processes.h"
#include "base/wording.h"
#include "history/derived_runs.h"
#include "history/erasure.h"
#include "history/run_abilities.h"
#include "history/run_edits.h"
#include "history/study_edits.h"
#include "history/study_scores.h"
#include "inputs/moved_inputs.h"
#include "ui/forms/command_process.h"
#include "ui/runs/run_status.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/run_dialogs.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"

namespace paceline {
namespace {

bool isAnyRun(const RunRecord& /*run*/) {
    return true;
}

bool isInBin(const RunRecord& run) {
    return run.deleted.has_value();
}

bool canDelete(const RunRecord& run) {
    return !run.deleted && !isLive(run.status);
}

bool canArchive(const RunRecord& run) {
    return canDelete(run) && !run.archived && run.status != Status::Queued;
}

bool isInArchive(const RunRecord& run) {
    return run.archived && !run.deleted;
}

} // namespace

SelectionCommands::SelectionCommands(QWidget& window, const Actions& actions, RunStore& store, NoticeBar& notice,
                                     Navigator& navigator)
    : QObject(&window), window_(window), actions_(actions), store_(store), notice_(notice), navigator_(navigator) {
    actions.on(Command::Pause, this, [this] { store_.request(selected(canPause), Request::Pause); });
    actions.on(Command::Stop, this, [this] { store_.request(selected(canStop), Request::Stop); });
    actions.on(Command::Resume, this, [this] { resume(); });
    actions.on(Command::SetRate, this, [this] { setRate(); });
    actions.on(Command::Repeat, this, [this] {
        store_.startDerived(
            [id = navigator_.targets().front()->id](History& history) { return createRepeat(history, id); });
    });
    actions.on(Command::Branch, this, [this] { branch(); });
    actions.on(Command::Describe, this, [this] { describe(); });
    actions.on(Command::Archive, this, [this] {
        const std::vector<RunId> ids = selected(canArchive);
        editWithUndo(
            shown(Plural::tr("%Ln run(s) archived", nullptr, ids.size())),
            [ids](History& history) { setArchived(history, ids, true); },
            [ids](History& history) { setArchived(history, ids, false); });
    });
    actions.on(Command::Delete, this, [this] {
        const std::vector<RunId> ids = selected(canDelete);
        editWithUndo(
            shown(Plural::tr("%Ln run(s) moved to the bin", nullptr, ids.size())),
            [ids](History& history) { deleteRuns(history, ids); },
            [ids](History& history) { restoreRuns(history, ids); });
    });
    actions.on(Command::Restore, this, [this] { restore(); });
    actions.on(Command::Purge, this, [this] { askToPurge(); });
    actions.on(Command::Undo, this, [this] { undo(); });
    connect(&store, &RunStore::runsChanged, this, &SelectionCommands::eraseOnHosts);
}

void SelectionCommands::updateActions() const {
    const Runs runs = navigator_.targets();
    const auto any = [&runs](bool (*can)(const RunRecord&)) {
        return std::ranges::any_of(runs, [can](const RunRecord* run) { return can(*run); });
    };
    // A study leaves its pruned runs alone.
    const auto isUnfinished = [](const RunRecord& run) { return canResume(run) && !isPruned(run); };
    const bool resumable = (navigator_.page() == Page::Study ? any(isUnfinished) : any(canResume)) && !any(canPause);
    actions_[Command::Pause]->setVisible(!resumable);
    actions_[Command::Resume]->setVisible(resumable);
    actions_[Command::Pause]->setEnabled(any(canPause));
    actions_[Command::Stop]->setEnabled(any(canStop));
    actions_[Command::SetRate]->setEnabled(runs.size() == 1 && any(takesRate));
    actions_[Command::Repeat]->setEnabled(runs.size() == 1 && !runs.front()->isScripted() && !runs.front()->isDamaged);
    actions_[Command::Branch]->setEnabled(runs.size() == 1 && any(followsOneRate));
    actions_[Command::Describe]->setEnabled(!runs.empty());
    actions_[Command::Archive]->setEnabled(any(canArchive));
    actions_[Command::Delete]->setEnabled(any(canDelete));
    actions_[Command::Restore]->setVisible(any(isInBin) || any(isInArchive));
    actions_[Command::Purge]->setVisible(any(isInBin));
    actions_[Command::Undo]->setEnabled(!undoable_.empty());
    const Page page = navigator_.page();
    const RunRecord* single = runs.size() == 1 ? runs.front() : navigator_.shownRun();
    actions_[Command::Duplicate]->setEnabled(page == Page::Study ||
                                             (single != nullptr && !single->isScripted() && !single->isDamaged));
    actions_[Command::Grow]->setEnabled(page == Page::Study);
    actions_[Command::Table]->setChecked(page == Page::Table);
    for (const Command command : {Command::NextTab, Command::PreviousTab}) {
        actions_[command]->setEnabled(page == Page::Run || page == Page::Study || page == Page::Compare);
    }
    for (const Command command :
         {Command::Export, Command::BackUp, Command::Filter, Command::Table, Command::Compare}) {
        actions_[command]->setEnabled(navigator_.runs().rowCount() > 0);
    }
    actions_[Command::Fetch]->setEnabled(navigator_.shownRun() != nullptr && !navigator_.shownRun()->isHere());
    for (const Command command : {Command::Predict, Command::ExportWeights}) {
        actions_[command]->setEnabled(runs.size() == 1 && hasTrainedModel(*runs.front()));
    }
    for (const Command command : {Command::Save, Command::Start}) {
        actions_[command]->setEnabled(page == Page::Form);
    }
}

std::vector<RunId> SelectionCommands::selected(bool (*suits)(const RunRecord&)) const {
    std::vector<RunId> ids;
    for (const RunRecord* run : navigator_.targets()) {
        if (suits(*run)) {
            ids.push_back(run->id);
        }
    }
    return ids;
}

void SelectionCommands::resume() {
    const std::vector<RunId> ids = selected(isAnyRun);
    const Runs runs = navigator_.targets();
    const auto moved =
        std::ranges::find_if(runs, [](const RunRecord* run) { return hasEnded(run->status) && canResume(*run); });
    if (moved == runs.end() || !hasMissingData(**moved)) {
        store_.resume(ids, canResume);
        return;
    }
    askWhereDataIs(&window_, **moved, [this, ids, id = (*moved)->id](const std::string& path) {
        store_.change(
            tr("The run could not be resumed."),
            [=](History& history) { moveInputs(history, id, {"data.source=" + path}, ids.size() > 1); },
            [this, ids] { store_.resume(ids, canResume); });
    });
}

void SelectionCommands::setRate() {
    const RunId id = navigator_.targets().front()->id;
    const CurvePointer rates = store_.followed() == id ? store_.data().curve({"lr"}) : nullptr;
    const auto present = rates && rates->size() > 0 ? std::optional(rates->values()[rates->size() - 1]) : std::nullopt;
    askForRate(&window_, present, [this, id](double rate) {
        store_.change(tr("The rate was not set."), [id, rate](History& history) { requestRate(history, id, rate); });
    });
}

void SelectionCommands::branch() {
    const RunRecord& parent = *navigator_.targets().front();
    try {
        askForBranch(&window_, parent, [this, id = parent.id](const Experiment& changed) {
            store_.startDerived([id, changed](History& history) { return createBranch(history, id, changed); });
        });
    } catch (const InputError& error) {
        showProblem(&window_, tr("The settings could not be read."), shown(error.text()));
    }
}

void SelectionCommands::describe() {
    const Runs runs = navigator_.targets();
    const StudyId study = navigator_.page() == Page::Study && runs == navigator_.shownRuns() ? runs.front()->study : 0;
    askToDescribe(&window_, runs, study != 0, [this, study, ids = selected(isAnyRun)](const Description& description) {
        store_.change(tr("Nothing was changed."), [ids, study, description](History& history) {
            Transaction transaction(history.database(), Transaction::Mode::Write);
            if (study != 0) {
                renameStudy(history, study, *description.name);
            } else if (description.name && description.notes) {
                renameRun(history, ids.front(), *description.name);
                setNotes(history, ids.front(), *description.notes);
            }
            changeTags(history, ids, description.addedTags, description.removedTags);
            transaction.commit();
        });
    });
}

void SelectionCommands::restore() {
    store_.change(tr("Nothing was changed."),
                  [binned = selected(isInBin), archived = selected(isInArchive)](History& history) {
                      restoreRuns(history, binned);
                      setArchived(history, archived, false);
                  });
}

void SelectionCommands::askToPurge() {
    const std::vector<RunId> ids = selected(isInBin);
    QMessageBox* box =
        makeMessageBox(&window_, tr("Delete for ever?"),
                       shown(Plural::tr("The points, checkpoints and weights of %Ln run(s) cannot be brought back.",
                                        nullptr, ids.size())));
    QPushButton* confirm = box->addButton(tr("Delete for ever"), QMessageBox::DestructiveRole);
    confirm->setObjectName("confirm");
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    connect(confirm, &QPushButton::clicked, this, [this, ids] {
        undoable_.clear();
        notice_.tell({});
        store_.change(tr("The runs could not be deleted."), [ids](History& history) { purgeRuns(history, ids); });
    });
    box->open();
}

void SelectionCommands::eraseOnHosts(const std::vector<RunRecord>& runs) {
    const std::size_t tried = erased_.size();
    for (const RunRecord& run : runs) {
        if (run.purged && !run.isHere()) {
            erased_.insert(run.id);
        }
    }
    if (erased_.size() == tried) {
        return;
    }
    auto* process = new QProcess(this);
    prepareCommand(*process, {"hosts", "erase"}, store_.home());
    process->setChildProcessModifier(leaveTerminal); // So ssh asks in the window.
    connect(process, &QProcess::finished, this, [this, process](int status) {
        const QString reasons = QString::fromUtf8(process->readAllStandardError()).trimmed();
        if (status != 0 && !reasons.isEmpty()) {
            notice_.tell(tr("A host still has data of deleted runs."), tr("Details"), [this, reasons] {
                showProblem(&window_, tr("A host still has data of deleted runs."), reasons);
            });
        }
        process->deleteLater();
    });
    process->start();
}

void SelectionCommands::editWithUndo(const QString& summary, const Edit& edit, const Edit& reverse) {
    store_.change(tr("Nothing was changed."), edit, [this, summary, reverse] {
        undoable_.push_back(reverse);
        notice_.tell(summary, tr("Undo"), [this] { undo(); });
        updateActions();
    });
}

void SelectionCommands::undo() {
    notice_.tell({});
    store_.change(tr("Nothing was changed."), undoable_.back());
    undoable_.pop_back();
    updateActions();
}

} // namespace paceline
