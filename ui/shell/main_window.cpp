#include "ui/shell/main_window.h"

#include "ui/forms/form_page.h"
#include "ui/hosts/prompt_listener.h"
#include "ui/runs/run_list.h"
#include "ui/runs/table_page.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/selection_commands.h"
#include "ui/theme/icons.h"

#include "experiment/method.h"
#include "ui/forms/script_file.h"
#include "ui/runs/study_page.h"
#include "ui/shell/notifier.h"
#include "ui/shell/page_stack.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/transfer_commands.h"
#include "ui/store/importable.h"
#include "ui/theme/widgets.h"
#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QSplitter>
#include <QToolBar>

namespace paceline {
namespace {

QString settingsFile(const Path& home) {
    return QString::fromStdString(home / "window.ini");
}

QString droppedPath(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Path& home)
    : settings_(settingsFile(home), QSettings::IniFormat), store_(home), transfers_(home), navigator_([this] {
          return navigator_.page() == Page::Table ? pages_->table().table().selection() : list_->selection();
      }),
      actions_(this) {
    offerPreferences(*this, actions_, settings_, [this] { Q_EMIT languageChosen(); });
    setWindowTitle("Paceline");
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    layOut();
    commands_ = new SelectionCommands(*this, actions_, store_, *notice_, navigator_);
    connectNavigation();
    connectTransferCommands(this, store_.home(), actions_, navigator_, transfers_, notice_, settings_);
    actions_.on(Command::Quit, this, [this] { close(); });
    actions_.on(Command::About, this, [this] { showAbout(this, QString::fromStdString(store_.home().string())); });
    new PromptListener(home, this);
    commands_->updateActions();
}

MainWindow::~MainWindow() {
    // The pages refer to members, which would otherwise go first.
    list_->disconnect(this);
    list_->disconnect(commands_);
    pages_->disconnect(commands_);
    delete centralWidget();
}

void MainWindow::layOut() {
    addMenus(*this, actions_);
    addMainToolBar(*this, actions_)->addWidget(notice_ = new NoticeBar);

    splitter_ = new QSplitter;
    splitter_->addWidget(list_ = new RunList(navigator_.runs()));
    splitter_->addWidget(pages_ = new PageStack(navigator_, store_, actions_, settings_));
    splitter_->setStretchFactor(1, 1);
    splitter_->setSizes({230, 1050});
    splitter_->restoreState(settings_.value("splitter").toByteArray());
    splitter_->setHandleWidth(1);
    splitter_->setChildrenCollapsible(false);
    setCentralWidget(splitter_);
    setStatusBar(new StatusBar(store_.home()));
    list_->hide();
    addRunMenu(*list_, actions_);
    if (!restoreGeometry(settings_.value("geometry").toByteArray())) {
        const QSize wanted(1280, 720);
        resize(wanted.boundedTo(screen()->availableSize()));
        // The frame needs room too, and its size is not known before the window shows.
        const QSize framed = wanted + QSize(20, 60);
        if (framed.boundedTo(screen()->availableSize()) != framed) {
            setWindowState(Qt::WindowMaximized);
        }
    }
}

void MainWindow::connectNavigation() {
    connect(&store_, &RunStore::runsChanged, this, &MainWindow::takeRuns);
    connect(&store_, &RunStore::started, this, &MainWindow::reveal);
    connect(list_, &RunList::chosen, this, [this](RunId id) { navigator_.show(Page::Run, id); });
    connect(list_, &RunList::studyChosen, this, [this](StudyId id) { navigator_.show(Page::Study, id); });
    connect(list_, &RunList::selectionChanged, commands_, &SelectionCommands::updateActions);
    connect(pages_, &PageStack::selectionChanged, commands_, &SelectionCommands::updateActions);
    connect(pages_, &PageStack::pathChosen, this, &MainWindow::openPath);
    connect(pages_, &PageStack::runOpened, this, &MainWindow::openRun);
    connect(&navigator_, &Navigator::turned, this, [this] {
        refresh();
        if (navigator_.shownRuns().empty()) {
            list_->clearSelection();
            pages_->currentWidget()->setFocus();
        }
    });
    actions_.on(Command::Presets, this, [this] { navigator_.show(Page::Presets); });
    actions_.on(Command::Table, this, [this] {
        if (navigator_.page() != Page::Table) {
            navigator_.show(Page::Table);
            return;
        }
        const Navigator::Runs chosen = navigator_.targets();
        chosen.size() == 1 ? openRun(chosen.front()->id) : showNewest();
    });
    actions_.on(Command::Compare, this, [this] {
        if (!navigator_.compare()) {
            notice_->tell(tr("Select the runs to compare, with Ctrl or Shift."));
        }
    });
    actions_.on(Command::Filter, this,
                [this] { navigator_.page() == Page::Table ? pages_->table().focusFilter() : list_->focusFilter(); });
}

void MainWindow::takeRuns(const std::vector<RunRecord>& runs) {
    // Rows that vanish move the list's selection, which must not turn the page half-way through.
    QSignalBlocker quiet(list_);
    Navigator::News news;
    list_->keepPlace([&] { news = navigator_.merge(runs); });
    quiet.unblock();
    if (actions_[Command::Notify]->isChecked() && !news.ended.empty()) {
        std::ranges::for_each(news.ended, notifyOfEnd);
        QApplication::alert(this);
    }
    if (const std::optional<Legacy> legacy = std::exchange(inherited_, std::nullopt);
        legacy && navigator_.go(legacy->place)) {
        if (navigator_.page() == Page::Run) {
            openRun(legacy->place.id);
        } else if (navigator_.page() == Page::Study) {
            reveal(legacy->place.id);
        }
        if (navigator_.shownRuns().size() > 1) {
            pages_->study().setTab(legacy->studyTab);
        }
    } else if (news.needsPage) {
        showNewest();
    }
    refresh();
}

void MainWindow::refresh() {
    pages_->refresh();
    list_->setVisible(navigator_.runs().rowCount() > 0 && navigator_.page() != Page::Table);
    commands_->updateActions();
}

void MainWindow::showNewest() {
    const RunRecord* newest = navigator_.newest();
    if (newest == nullptr) {
        navigator_.show(Page::Presets);
        return;
    }
    // After a deletion the list has moved on to a neighbour.
    if (!list_->announceSelection()) {
        reveal(newest->id);
    }
    list_->setFocus();
}

void MainWindow::openRun(RunId id) {
    list_->select(id);
    navigator_.show(Page::Run, id);
}

void MainWindow::reveal(RunId id) {
    const StudyId study = navigator_.runs().find(id)->study;
    study != 0 ? list_->selectStudy(study) : list_->select(id);
}

QString MainWindow::rememberedLanguage(const Path& home) {
    const QString name = QSettings(settingsFile(home), QSettings::IniFormat).value("language").toString();
    return name == "systemLanguage" ? QString() : name;
}

void MainWindow::saveLayout() {
    settings_.setValue("geometry", saveGeometry());
    settings_.setValue("splitter", splitter_->saveState());
}

MainWindow::Legacy MainWindow::legacy() const {
    Legacy result{.place = navigator_.place(),
                  .studyTab = navigator_.shownRuns().size() > 1 ? pages_->study().tab() : 1};
    if (pages_->hasForm()) {
        const FormPage& form = pages_->form();
        result.draft = {form.form().experiment(), form.where().placement(), form.growth()};
    }
    return result;
}

void MainWindow::inherit(const Legacy& legacy) {
    if (legacy.draft) {
        pages_->form().form().load(legacy.draft->experiment);
        pages_->form().where().choose(legacy.draft->placement);
        pages_->form().setGrowth(legacy.draft->growth);
    }
    if (legacy.place.page == Page::Form) {
        navigator_.show(Page::Form);
    } else {
        inherited_ = legacy;
    }
}

void MainWindow::openPath(const QString& path) {
    const bool isExperiment = path.endsWith(".toml", Qt::CaseInsensitive) || isPythonFile(path);
    if (!isExperiment && holdsRuns(path.toStdString())) {
        transfers_.importRuns(path.toStdString());
        return;
    }
    if (!isExperiment) {
        ExperimentForm& form = pages_->form().form();
        // A script reads its own data.
        if (methodOf(form.experiment()).runsCommand) {
            form.enter(std::string(keys::method.name), {});
        }
        form.enter("data.source", path);
    } else if (!pages_->form().openFile(path)) {
        return;
    }
    navigator_.show(Page::Form);
}

void MainWindow::askToClose() {
    QMessageBox* box = makeMessageBox(this, tr("Leave the active runs running?"),
                                      tr("They go on without the window, which picks them up when it opens again. "
                                         "Stopped runs can be resumed later."));
    QPushButton* leave = box->addButton(tr("Leave running"), QMessageBox::AcceptRole);
    QPushButton* stop = box->addButton(tr("Stop them"), QMessageBox::DestructiveRole);
    box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(leave);
    leave->setObjectName("leave");
    leave->setProperty("primary", true);
    stop->setObjectName("stop");
    connect(box, &QMessageBox::buttonClicked, this, [this, leave, stop](const QAbstractButton* button) {
        if (button == stop) {
            store_.request({store_.liveRuns().begin(), store_.liveRuns().end()}, Request::Stop);
        }
        if (button == stop || button == leave) {
            mayClose_ = true;
            QTimer::singleShot(0, this, &QWidget::close);
        }
    });
    box->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_ && !store_.liveRuns().empty()) {
        event->ignore();
        askToClose();
        return;
    }
    saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPath(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    openPath(droppedPath(*event));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace paceline
