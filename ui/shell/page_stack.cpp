#include "ui/shell/page_stack.h"

#include "base/error.h"
#include "history/derived_runs.h"
#include "placement/placement.h"
#include "ui/forms/form_page.h"
#include "ui/hosts/hosts_dialog.h"
#include "ui/runs/run_page.h"
#include "ui/runs/study_page.h"
#include "ui/runs/table_page.h"
#include "ui/shell/menus.h"
#include "ui/shell/start_page.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QFileDialog>

namespace paceline {
namespace {

/// What the window shows until the history has been read, and the reason if it cannot be.
QWidget* makeBlankPage(const RunStore& store) {
    auto* page = new QWidget;
    QLabel* headline = makeParagraph({}, Tone::Title);
    QLabel* problem = makeParagraph({}, Tone::Muted);
    problem->setObjectName("historyProblem");
    problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(120, 0, 120, 0);
    column->addStretch(2);
    for (QLabel* label : {headline, problem}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch(3);
    QObject::connect(&store, &RunStore::unreadable, page, [=](const QString& reason) {
        headline->setText(reason.isEmpty() ? QString() : PageStack::tr("The history cannot be opened"));
        problem->setText(reason);
    });
    return page;
}

} // namespace

PageStack::PageStack(Navigator& navigator, RunStore& store, const Actions& actions, QSettings& settings)
    : navigator_(navigator), store_(store), actions_(actions), settings_(settings), blank_(makeBlankPage(store)),
      presets_(new StartPage), run_(new RunPage(store)) {
    addWidget(blank_);
    addWidget(presets_);
    addWidget(run_);
    connect(&store_, &RunStore::started, this, [this] {
        starting_ = false;
        // The draft has become the study, and knows too few of its runs.
        if (std::exchange(growing_, false)) {
            form_->setGrowth({});
        }
    });
    connect(presets_, &StartPage::pathChosen, this, &PageStack::pathChosen);
    connect(&store_, &RunStore::commandFailed, this, [this](const QString& headline, const QString& reason) {
        starting_ = growing_ = false;
        showProblem(window(), headline, reason);
    });
    connect(&store_, &RunStore::unreadable, this, [this] { navigator_.show(Page::Blank); });
    connect(presets_, &StartPage::startRequested, this,
            [this](const Preset& preset) { start([&] { return preset.load(); }); });
    connect(presets_, &StartPage::editRequested, this,
            [this](const Preset& preset) { edit([&] { return preset.load(); }); });
    connect(run_, &RunPage::editRequested, this, &PageStack::editAsIs);
    connect(&run_->header(), &RunHeader::editRequested, actions_[Command::Duplicate], &QAction::trigger);
    connectActions();
}

void PageStack::connectActions() {
    actions_.on(Command::New, this, [this] {
        // From another page it returns to the draft, so that a look at a run loses nothing.
        if (navigator_.page() == Page::Form) {
            form().form().load({});
        }
        navigator_.show(Page::Form);
    });
    actions_.on(Command::Open, this, [this] {
        const QString file = QFileDialog::getOpenFileName(
            window(), tr("Open experiment"), {}, tr("Experiment files and scripts (*.toml *.py);;All files (*)"));
        if (!file.isEmpty() && form().openFile(file)) {
            navigator_.show(Page::Form);
        }
    });
    actions_.on(Command::Save, this, [this] { form().askToSave(); });
    actions_.on(Command::Start, this, [this] { form().start(); });
    actions_.on(Command::Duplicate, this, [this] { duplicate(); });
    actions_.on(Command::Predict, this, [this] {
        Q_EMIT runOpened(navigator_.targets().front()->id);
        run_->turnToPredict();
    });
    actions_.on(Command::Grow, this, [this] { grow(); });
    actions_.on(Command::Hosts, this, [this] {
        auto* dialog = new HostsDialog(store_.home(), window());
        connect(dialog, &QDialog::finished, this, [this] {
            if (hasForm()) {
                form_->where().reloadHosts();
            }
        });
        dialog->open();
    });
    for (const auto& [command, offset] : {std::pair(Command::NextTab, 1), {Command::PreviousTab, -1}}) {
        actions_.on(command, this, [this, offset] {
            navigator_.page() == Page::Run ? run_->turnTab(offset) : study_->turnTab(offset);
        });
    }
}

void PageStack::refresh() {
    // A page is filled before it shows, and again then, since one that is hidden reads no events.
    if (QWidget* page = fill(); page != currentWidget()) {
        setCurrentWidget(page);
        fill();
    }
}

QWidget* PageStack::fill() {
    switch (navigator_.page()) {
    case Page::Blank: break;
    case Page::Presets: return presets_;
    case Page::Form: return &form();
    case Page::Table: table().display(); return table_;
    case Page::Run: run_->display(*navigator_.shownRun()); return run_;
    case Page::Study:
    case Page::Compare:
        study().display(navigator_.shownRuns(), navigator_.page() == Page::Study, navigator_.runs().edition());
        return study_;
    }
    return blank_;
}

StudyPage& PageStack::study() {
    if (study_ == nullptr) {
        addWidget(study_ = new StudyPage(store_.home()));
        connect(study_, &StudyPage::editRequested, this, &PageStack::editAsIs);
        connect(study_, &StudyPage::growthRequested, this, &PageStack::grow);
        connect(study_, &StudyPage::opened, this, &PageStack::runOpened);
        connect(&study_->header(), &RunHeader::editRequested, this, &PageStack::duplicate);
        connect(&study_->header(), &RunHeader::resumeRequested, actions_[Command::Resume], &QAction::trigger);
    }
    return *study_;
}

TablePage& PageStack::table() {
    if (table_ == nullptr) {
        addWidget(table_ = new TablePage(navigator_.runs(), settings_));
        addRunMenu(table_->table(), actions_);
        connect(&table_->table(), &RunTable::opened, this, &PageStack::runOpened);
        connect(&table_->table(), &RunTable::selectionSettled, this, &PageStack::selectionChanged);
    }
    return *table_;
}

FormPage& PageStack::form() {
    if (form_ == nullptr) {
        addWidget(form_ = new FormPage(store_.home()));
        form_->estimator().pastRuns = [this] {
            RunSet runs;
            std::ranges::transform(navigator_.runs().runs(), std::back_inserter(runs),
                                   [](const auto& entry) { return &entry.second; });
            return runs;
        };
        connect(form_, &FormPage::startRequested, this, [this](const Experiment& experiment) {
            if (!form_->growth()) {
                start([&] { return experiment; }, form_->where().placement());
            } else if (!std::exchange(growing_, true)) {
                store_.grow(form_->growth()->study, experiment, form_->where().placement());
            }
        });
        connect(form_, &FormPage::openRequested, actions_[Command::Open], &QAction::trigger);
    }
    return *form_;
}

void PageStack::edit(const std::function<Experiment()>& source) {
    try {
        form().form().load(source());
        form().findChild<QScrollArea*>()->ensureVisible(0, 0);
        navigator_.show(Page::Form);
    } catch (const std::exception& error) {
        showProblem(window(), tr("The settings could not be read."), shown(explain(error)));
    }
}

void PageStack::editAsIs(const Experiment& experiment) {
    edit([&] { return experiment; });
}

void PageStack::start(const std::function<Experiment()>& source, const PlacementChoice& placement) {
    try {
        // A double click starts one run.
        if (!starting_) {
            store_.start(source(), placement);
            starting_ = true;
        }
    } catch (const std::exception& error) {
        showProblem(window(), tr("The run could not start."), shown(explain(error)));
    }
}

void PageStack::grow() {
    FormPage::Growth growth{navigator_.shownRuns().front()->study};
    for (const RunRecord* run : navigator_.runs().runsOf(growth.study)) {
        growth.runs.push_back(*run);
    }
    form().where().choose(choiceOf(growth.runs.front()));
    store_.readStudy(growth.study, [this, growth](const Experiment& settings) {
        editAsIs(settings);
        form_->setGrowth(FormPage::Growth{growth.study, settings, growth.runs});
    });
}

void PageStack::duplicate() {
    const RunRecord& first = navigator_.page() == Page::Run ? *navigator_.shownRun() : *navigator_.targets().at(0);
    form().where().choose(choiceOf(first));
    if (navigator_.page() == Page::Study) {
        store_.readStudy(study_->study(), [this](const Experiment& study) { editAsIs(study); });
    } else {
        edit([&first] { return settingsToReuse(first); });
    }
}

} // namespace paceline
