#include "ui/shell/main_window.h"

#include "core/error.h"
#include "ui/forms/form_page.h"
#include "ui/runs/run_list.h"
#include "ui/runs/run_page.h"
#include "ui/runs/run_status.h"
#include "ui/runs/study_page.h"
#include "ui/shell/blank_page.h"
#include "ui/shell/export_dialog.h"
#include "ui/shell/menus.h"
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
    : settings_(QString::fromStdString((home / "window.ini").string()), QSettings::IniFormat), store_(home),
      actions_(this) {
    restoreTheme();
    setWindowTitle("Paceline");
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    layOut();
    connectStore();
    connectPages();
    connectActions();
    updateActions();
}

MainWindow::~MainWindow() {
    // The pages refer to members, which would otherwise go first.
    list_->disconnect(this);
    delete centralWidget();
}

void MainWindow::restoreTheme() {
    const QString remembered = settings_.value("theme").toString();
    Theme first = Theme::System;
    actions_[Command::SystemTheme]->setChecked(true);
    for (const auto& [command, theme] : {std::pair(Command::SystemTheme, Theme::System),
                                         {Command::LightTheme, Theme::Light},
                                         {Command::DarkTheme, Theme::Dark}}) {
        QAction* action = actions_[command];
        if (action->objectName() == remembered) {
            action->setChecked(true);
            first = theme;
        }
        connect(action, &QAction::triggered, this, [this, action, theme] {
            settings_.setValue("theme", action->objectName());
            applyTheme(theme);
        });
    }
    applyTheme(first);
}

void MainWindow::layOut() {
    addMenus(*this, actions_);
    notice_ = new ElidedLabel(Tone::Muted);
    notice_->setObjectName("notice");
    notice_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    notice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addMainToolBar(*this, actions_)->addWidget(notice_);
    noticeTimer_.setSingleShot(true);
    noticeTimer_.callOnTimeout(notice_, &QLabel::clear);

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
    connect(&store_, &RunStore::exported, this, [this](const QString& file, qint64 rows) {
        notice_->setText(tr("Exported to %2. Rows: %L1").arg(rows).arg(file));
        noticeTimer_.start(std::chrono::seconds(15));
    });
    connect(&store_, &RunStore::commandFailed, this, [this](const QString& headline, const QString& reason) {
        starting_ = false;
        notice_->clear();
        showProblem(this, headline, reason);
    });
    connect(&store_, &RunStore::unreadable, this, [this](const QString& reason) {
        blankPage_->explain(tr("The history cannot be opened"), reason);
        showPage(blankPage_);
    });
}

void MainWindow::connectPages() {
    connect(list_, &RunList::chosen, this, &MainWindow::showRun);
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
    const auto on = [this](Command command, const std::function<void()>& act) {
        connect(actions_[command], &QAction::triggered, this, act);
    };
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
    on(Command::Export, [this] { askToExport(); });
    on(Command::Quit, [this] { close(); });
    on(Command::Duplicate, [this] { duplicateShown(); });
    on(Command::Pause, [this] { requestOfShown(Request::Pause, canPause); });
    on(Command::Resume, [this] { resumeShown(); });
    on(Command::Stop, [this] { requestOfShown(Request::Stop, canStop); });
    on(Command::Filter, [this] { list_->focusFilter(); });
    on(Command::NextTab, [this] { runPage_->turnTab(1); });
    on(Command::PreviousTab, [this] { runPage_->turnTab(-1); });
    on(Command::About, [this] { showAbout(this, QString::fromStdString(store_.home().string())); });
}

void MainWindow::takeRuns(const std::vector<RunRecord>& runs) {
    runs_.merge(runs);
    list_->setVisible(runs_.rowCount() > 0);
    if (pages_->currentWidget() == blankPage_ && runs_.rowCount() > 0) {
        const QModelIndex newest = runs_.index(0);
        reveal(runIdAt(newest) != 0 ? runIdAt(newest) : runs_.runsOf(studyAt(newest)).front()->id);
        list_->setFocus();
    } else if (pages_->currentWidget() == blankPage_) {
        showPage(startPage_);
    }
    if (const RunRecord* run = shownRun()) {
        runPage_->display(*run);
    } else if (pages_->currentWidget() == studyPage_) {
        studyPage_->display(shownRuns());
    }
    updateActions();
}

void MainWindow::showPage(QWidget* page) {
    pages_->setCurrentWidget(page);
    if (page != runPage_ && page != studyPage_) {
        list_->clearSelection();
        page->setFocus();
    }
    updateActions();
}

void MainWindow::showRun(RunId id) {
    runPage_->display(*runs_.find(id));
    showPage(runPage_);
}

void MainWindow::showStudy(StudyId study) {
    if (studyPage_ == nullptr) {
        pages_->addWidget(studyPage_ = new StudyPage(store_.home()));
        connect(studyPage_, &StudyPage::editRequested, this,
                [this](const Experiment& experiment) { edit([&] { return experiment; }); });
        connect(&studyPage_->header(), &RunHeader::editRequested, this, &MainWindow::duplicateShown);
        connect(&studyPage_->header(), &RunHeader::resumeRequested, this, &MainWindow::resumeShown);
    }
    studyPage_->display(runs_.runsOf(study));
    showPage(studyPage_);
}

void MainWindow::reveal(RunId id) {
    if (const StudyId study = runs_.find(id)->study; study != 0) {
        list_->selectStudy(study);
    } else {
        list_->select(id);
    }
}

FormPage& MainWindow::formPage() {
    if (formPage_ == nullptr) {
        pages_->addWidget(formPage_ = new FormPage);
        connect(formPage_, &FormPage::startRequested, this,
                [this](const Experiment& experiment) { start([&] { return experiment; }); });
        connect(formPage_, &FormPage::openRequested, actions_[Command::Open], &QAction::trigger);
    }
    return *formPage_;
}

void MainWindow::edit(const std::function<Experiment()>& source) {
    try {
        formPage().form().load(source());
        showPage(&formPage());
    } catch (const std::exception& error) {
        showProblem(this, tr("The settings could not be read."), shown(explain(error)));
    }
}

void MainWindow::start(const std::function<Experiment()>& source) {
    try {
        // A double click starts one run.
        if (!starting_) {
            store_.start(source());
            starting_ = true;
        }
    } catch (const std::exception& error) {
        showProblem(this, tr("The run could not start."), shown(explain(error)));
    }
}

void MainWindow::openPath(const QString& path) {
    if (!path.endsWith(".toml", Qt::CaseInsensitive)) {
        formPage().form().enter("data.source", path);
    } else if (!formPage().openFile(path)) {
        return;
    }
    showPage(&formPage());
}

void MainWindow::askToExport() {
    const std::vector<RunId> ids = list_->selection();
    const QString name = ids.size() == 1 ? QString("run-%1.csv").arg(ids.front()) : QString("runs.csv");
    const QDir folder(settings_.value("exportFolder", QDir::homePath()).toString());
    auto* dialog = new ExportDialog(this, static_cast<int>(ids.size()), runs_.runCount(), folder.filePath(name));
    connect(dialog, &QDialog::accepted, this, [this, dialog, ids] {
        settings_.setValue("exportFolder", QFileInfo(dialog->file()).absolutePath());
        noticeTimer_.stop();
        notice_->setText(tr("Exporting…"));
        store_.exportRuns(dialog->exportsAll() ? std::vector<RunId>() : ids, dialog->csvLayout(), dialog->file());
    });
    dialog->open();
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
    settings_.setValue("geometry", saveGeometry());
    settings_.setValue("splitter", splitter_->saveState());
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
