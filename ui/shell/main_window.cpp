#include "ui/shell/main_window.h"

#include "base/error.h"
#include "ui/forms/form_page.h"
#include "ui/hosts/hosts_dialog.h"
#include "ui/hosts/prompt_listener.h"
#include "ui/runs/run_list.h"
#include "ui/runs/run_page.h"
#include "ui/runs/table_page.h"
#include "ui/shell/blank_page.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/selection_commands.h"
#include "ui/shell/start_page.h"
#include "ui/theme/format.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace paceline {
namespace {

QString droppedPath(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Path& home)
    : settings_(settingsFile(home), QSettings::IniFormat), store_(home), transfers_(home), actions_(this) {
    restoreChoices();
    setWindowTitle("Paceline");
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    layOut();
    connectStore();
    connectPages();
    connectActions();
    connectTransfers();
    new PromptListener(home, this);
    updateActions();
}

MainWindow::~MainWindow() {
    // The pages refer to members, which would otherwise go first.
    list_->disconnect(this);
    if (tablePage_ != nullptr) {
        tablePage_->table().disconnect(this);
    }
    delete centralWidget();
}

void MainWindow::layOut() {
    addMenus(*this, actions_);
    addMainToolBar(*this, actions_)->addWidget(notice_ = new NoticeBar);

    pages_ = new QStackedWidget;
    pages_->addWidget(blankPage_ = new BlankPage);
    pages_->addWidget(startPage_ = new StartPage);
    pages_->addWidget(runPage_ = new RunPage(store_));
    splitter_ = new QSplitter;
    splitter_->addWidget(list_ = new RunList(runs_));
    splitter_->addWidget(pages_);
    splitter_->setStretchFactor(1, 1);
    splitter_->setSizes({230, 1050});
    splitter_->restoreState(settings_.value("splitter").toByteArray());
    splitter_->setHandleWidth(1);
    splitter_->setChildrenCollapsible(false);
    setCentralWidget(splitter_);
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

void MainWindow::connectStore() {
    connect(&store_, &RunStore::runsChanged, this, &MainWindow::takeRuns);
    connect(&store_, &RunStore::started, this, [this](RunId id) {
        starting_ = false;
        reveal(id);
    });
    connect(&store_, &RunStore::commandFailed, this, [this](const QString& headline, const QString& reason) {
        starting_ = false;
        showProblem(this, headline, reason);
    });
    connect(&store_, &RunStore::unreadable, this, [this](const QString& reason) {
        blankPage_->explain(tr("The history cannot be opened"), reason);
        showPage(blankPage_);
    });
}

void MainWindow::connectPages() {
    connect(list_, &RunList::chosen, this, &MainWindow::showRun);
    connect(list_, &RunList::selectionChanged, this, &MainWindow::updateActions);
    connect(list_, &RunList::studyChosen, this, &MainWindow::showStudy);
    connect(startPage_, &StartPage::startRequested, this,
            [this](const Preset& preset) { start([&] { return preset.load(); }); });
    connect(startPage_, &StartPage::editRequested, this,
            [this](const Preset& preset) { edit([&] { return preset.load(); }); });
    connect(runPage_, &RunPage::editRequested, this,
            [this](const Experiment& experiment) { edit([&] { return experiment; }); });
    connect(&runPage_->header(), &RunHeader::editRequested, actions_[Command::Duplicate], &QAction::trigger);
}

void MainWindow::connectActions() {
    commands_ = new SelectionCommands(*this, actions_, store_, *notice_, [this] { return selectedRuns(); });
    actions_[Command::Table]->setCheckable(true);
    actions_[Command::Notify]->setCheckable(true);
    actions_[Command::Notify]->setChecked(settings_.value("notify", true).toBool());
    const auto on = [this](Command command, const std::function<void()>& act) { actions_.on(command, this, act); };
    on(Command::Notify, [this] { settings_.setValue("notify", actions_[Command::Notify]->isChecked()); });
    on(Command::New, [this] {
        // From another page it returns to the draft, so that a look at a run loses nothing.
        if (pages_->currentWidget() == &formPage()) {
            formPage().form().load({});
        }
        showPage(&formPage());
    });
    on(Command::Presets, [this] { showPage(startPage_); });
    on(Command::Open, [this] {
        const QString file = QFileDialog::getOpenFileName(this, tr("Open experiment"), {},
                                                          tr("Experiment files (*.toml);;All files (*)"));
        if (!file.isEmpty() && formPage().openFile(file)) {
            showPage(&formPage());
        }
    });
    on(Command::Save, [this] { formPage().askToSave(); });
    on(Command::Start, [this] { formPage().start(); });
    on(Command::Hosts, [this] { showHosts(); });
    on(Command::Quit, [this] { close(); });
    on(Command::Duplicate, [this] { duplicateSelected(); });
    on(Command::Table, [this] { toggleTable(); });
    on(Command::Compare, [this] { compareSelected(); });
    on(Command::Filter, [this] { isInFront(tablePage_) ? tablePage_->focusFilter() : list_->focusFilter(); });
    on(Command::NextTab, [this] { turnTab(1); });
    on(Command::PreviousTab, [this] { turnTab(-1); });
    on(Command::About, [this] { showAbout(this, QString::fromStdString(store_.home().string())); });
}

FormPage& MainWindow::formPage() {
    if (formPage_ == nullptr) {
        pages_->addWidget(formPage_ = new FormPage(store_.home()));
        connect(formPage_, &FormPage::startRequested, this, [this](const Experiment& experiment) {
            start([&] { return experiment; }, formPage_->where().placement());
        });
        connect(formPage_, &FormPage::openRequested, actions_[Command::Open], &QAction::trigger);
    }
    return *formPage_;
}

void MainWindow::edit(const std::function<Experiment()>& source) {
    try {
        formPage().form().load(source());
        formPage().findChild<QScrollArea*>()->ensureVisible(0, 0);
        showPage(&formPage());
    } catch (const std::exception& error) {
        showProblem(this, tr("The settings could not be read."), shown(explain(error)));
    }
}

void MainWindow::showHosts() {
    auto* dialog = new HostsDialog(store_.home(), this);
    connect(dialog, &QDialog::finished, this, [this] {
        if (formPage_ != nullptr) {
            formPage_->where().reloadHosts();
        }
    });
    dialog->open();
}

void MainWindow::start(const std::function<Experiment()>& source, const Placement& placement) {
    try {
        // A double click starts one run.
        if (!starting_) {
            store_.start(source(), placement);
            starting_ = true;
        }
    } catch (const std::exception& error) {
        showProblem(this, tr("The run could not start."), shown(explain(error)));
    }
}

void MainWindow::openPath(const QString& path) {
    if (path.endsWith(".paceline", Qt::CaseInsensitive)) {
        transfers_.importRuns(path.toStdString());
        return;
    }
    if (!path.endsWith(".toml", Qt::CaseInsensitive)) {
        formPage().form().enter("data.source", path);
    } else if (!formPage().openFile(path)) {
        return;
    }
    showPage(&formPage());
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
