#include "ui/forms/form_page.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "experiment/experiment_file.h"
#include "experiment/method.h"
#include "experiment/parameters.h"
#include "experiment/study.h"
#include "history/study_edits.h"
#include "inputs/output_guard.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/script/description/command.h"
#include "ui/forms/script_file.h"
#include "ui/theme/format.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMoveEvent>
#include <QScrollBar>
#include <nlohmann/json.hpp>

namespace paceline {

namespace {

/// Empty if the variants have changed, which --set cannot say.
std::string commandToGrow(RunId member, const Experiment& before, const Experiment& after) {
    std::string command = "paceline grow " + std::to_string(member);
    for (const auto& [key, value] : after.given()) {
        if (before.value(key) != value) {
            command +=
                " --set " + quotedForShell(key + "=" + (isParameter(key) ? parameterText(value) : formatValue(value)));
        }
    }
    const Json grid = after.toJson().value("study", Json::object()).value("grid", Json::object());
    for (const auto& [key, values] : after.grid()) {
        if (!before.grid().contains(key) || before.grid().at(key) != values) {
            command += " --set " + quotedForShell("study.grid." + key + "=" + toString(grid.at(key)));
        }
    }
    return before.variants() == after.variants() ? command : "";
}

} // namespace

FormPage::FormPage(const Path& home)
    : home_(home), where_(new PlacementPicker(home)), scroll_(makeScrollArea(form_)), body_(new QHBoxLayout),
      command_(new QLineEdit), copy_(new QPushButton(tr("Copy"))), start_(makePrimaryButton(tr("Start"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeader());
    auto* banner = new QHBoxLayout;
    banner->setContentsMargins(20, 0, 20, 10);
    banner->addWidget(&form_->banner());
    column->addLayout(banner);
    form_->banner().show();
    column->addLayout(body_, 1);
    body_->addWidget(scroll_, 3);
    body_->addWidget(besideForm_, 1);
    (new QVBoxLayout(besideForm_))->addWidget(copied_);
    besideForm_->layout()->setContentsMargins(4, 0, 20, 16);
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    column->addWidget(rule);
    column->addLayout(makeFooter());
    setFocusProxy(form_->findChild<QWidget*>("name"));
    for (SectionCard* card : form_->findChildren<SectionCard*>()) {
        card->installEventFilter(this);
    }
    connect(&estimator_, &TimeEstimator::estimated, &form_->banner(), &StudyBanner::showTime);
    connect(form_, &ExperimentForm::loaded, this, [this] { growth_.reset(); });
    connect(form_, &ExperimentForm::changed, this, &FormPage::refresh);
    connect(where_, &PlacementPicker::changed, this, &FormPage::refresh);
    refresh();
}

QBoxLayout* FormPage::makeHeader() {
    auto* open = new QPushButton(tr("Open…"));
    auto* save = new QPushButton(tr("Save…"));
    connect(open, &QPushButton::clicked, this, &FormPage::openRequested);
    connect(save, &QPushButton::clicked, this, &FormPage::askToSave);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(20, 14, 20, 12);
    row->setSpacing(8);
    row->addWidget(title_);
    row->addSpacing(8);
    auto* hint = new ElidedLabel(Tone::Muted);
    hint->setText(tr("Drop a script, data or an experiment file anywhere on the window."));
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(hint, 1);
    row->addSpacing(4);
    row->addWidget(open);
    row->addWidget(save);
    return row;
}

QLayout* FormPage::makeFooter() {
    command_->setObjectName("command");
    command_->setAccessibleName(tr("Equivalent command"));
    command_->setReadOnly(true);
    command_->setFont(fixedFont());
    command_->setTextMargins(4, 0, 4, 0);
    command_->setFixedHeight(copy_->sizeHint().height());
    copy_->setObjectName("copyCommand");
    start_->setObjectName("start");
    connect(copy_, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(QString::fromStdString(command())); });
    connect(start_, &QPushButton::clicked, this, &FormPage::start);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(command_, 1);
    row->addWidget(copy_);
    row->addSpacing(12);
    row->addWidget(start_);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(20, 10, 20, 10);
    grid->setSpacing(8);
    grid->addWidget(makeLabel(tr("Run on"), Tone::Muted), 0, 0);
    grid->addWidget(where_, 0, 1);
    grid->addWidget(makeLabel(tr("Command"), Tone::Muted), 1, 0);
    grid->addLayout(row, 1, 1);
    return grid;
}

std::string FormPage::command() const {
    if (growth_) {
        return commandToGrow(growth_->runs.front().id, growth_->before, form_->experiment());
    }
    std::string command = equivalentCommand(form_->experiment());
    // A study's file follows on further lines.
    const bool readsInput = command.starts_with("paceline run /dev/stdin");
    return command.insert(readsInput ? command.find(" <<") : command.size(), where_->placement().asArguments());
}

void FormPage::refresh() {
    const Experiment experiment = form_->experiment();
    const bool valid = form_->firstProblem() == nullptr;
    where_->adaptTo(experiment);
    const QString command = valid ? QString::fromStdString(this->command()) : QString();
    const qsizetype lines = command.count('\n') + 1;
    command_->setText(lines == 1 ? command : QString());
    const QString advice = valid ? QString() : tr("Correct the marked values first.");
    command_->setPlaceholderText(
        lines > 1 ? shown(Plural::tr("The study's command has %Ln line(s). Point here to read it.", nullptr, lines))
                  : advice);
    command_->setToolTip(lines > 1 ? plainToolTip(command) : QString());
    command_->setCursorPosition(0);
    copy_->setEnabled(!command.isEmpty());
    title_->setText(growth_ ? tr("Add runs to “%1”").arg(QString::fromStdString(growth_->before[keys::name]))
                            : tr("New experiment"));
    const std::vector<StudyRun> planned = valid ? plan(experiment) : std::vector<StudyRun>();
    constexpr std::size_t mostSamples = 12;
    std::vector<Experiment> samples;
    for (std::size_t place = 0, count = std::min(planned.size(), mostSamples); place < count; ++place) {
        samples.push_back(planned[place * planned.size() / count].experiment);
    }
    estimator_.estimate(std::move(samples), static_cast<double>(planned.size()),
                        experiment.isStudy() ? experiment.number(keys::study::parallel) : 1,
                        planned.size() > 1 && isVisible() && where_->placement().isDirect());
    const double runs = countRuns(experiment);
    start_->setText(runs > 1 && runs < 1e9 ? shown(Plural::tr("Start %Ln run(s)", nullptr, std::llround(runs)))
                                           : tr("Start"));
    if (growth_ && valid) {
        start_->setText(shown(Plural::tr("Start %Ln new run(s)", nullptr, planned.size())));
    }
    start_->setEnabled(!valid || !planned.empty());
    // The field of an option that is varied has no say in the runs, so the first of them is previewed.
    const Experiment first = form_->firstRun();
    if (const std::string method = hasOwnClients(first) ? "" : first[keys::method];
        std::exchange(previewMethod_, method) != method) {
        delete std::exchange(preview_, makePreview(method));
        if (preview_ != nullptr) {
            body_->addWidget(preview_, 1);
        }
    }
    const bool copiesCode = runsUserCode(first) && where_->placement().hasRemoteHost();
    besideForm_->setVisible(copiesCode);
    if (copiesCode) {
        copied_->display(experiment);
    }
    if (preview_ != nullptr && valid) {
        preview_->display(first);
    }
}

std::vector<StudyRun> FormPage::plan(const Experiment& experiment) {
    if (!growth_) {
        return expandStudy(experiment);
    }
    try {
        std::vector<StudyRun> added = StudyGrowth(growth_->before, growth_->runs, experiment).added;
        form_->banner().showGrowth(added.size(), {});
        return added;
    } catch (const InputError& error) {
        form_->banner().showGrowth({}, shown(error.text()));
        return {};
    }
}

void FormPage::setGrowth(std::optional<Growth> growth) {
    growth_ = std::move(growth);
    growth_ ? form_->keepLength() : form_->refresh();
}

bool FormPage::eventFilter(QObject* watched, QEvent* event) {
    // An edit may add or remove fields further up, which must not move the one that is being edited.
    if (event->type() == QEvent::Move && static_cast<QWidget*>(watched)->isAncestorOf(form_->focusWidget())) {
        const auto* move = static_cast<QMoveEvent*>(event);
        if (QScrollBar* bar = scroll_->verticalScrollBar(); bar->value() > 0) {
            bar->setValue(bar->value() + move->pos().y() - move->oldPos().y());
        }
    }
    return false;
}

void FormPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FormPage::hideEvent(QHideEvent* /*event*/) {
    estimator_.stop();
}

bool FormPage::revealProblem() {
    QWidget* field = form_->firstProblem();
    if (field != nullptr) {
        scroll_->ensureWidgetVisible(field);
        field->setFocus();
    }
    return field != nullptr;
}

void FormPage::start() {
    if (!revealProblem() && start_->isEnabled()) {
        Q_EMIT startRequested(form_->experiment());
    }
}

bool FormPage::openFile(const QString& file) {
    if (isPythonFile(file) && hasOwnAlgorithm(form_->experiment())) {
        form_->enter(std::string(keys::federated::script.name), file);
        return true;
    }
    try {
        form_->load(isPythonFile(file) ? experimentForScript(file) : readExperimentFile(file.toStdString()));
        scroll_->ensureVisible(0, 0);
        return true;
    } catch (const std::exception& error) {
        showProblem(window(), tr("The experiment file could not be opened."), shown(explain(error)));
        return false;
    }
}

void FormPage::saveFile(const QString& file) {
    try {
        checkOutput(file.toStdString(), {.kind = OutputKind::ExperimentFile, .home = home_});
        writeExperimentFile(form_->experiment(), file.toStdString());
    } catch (const std::exception& error) {
        showProblem(window(), tr("The experiment file was not saved."), shown(explain(error)));
    }
}

void FormPage::askToSave() {
    if (revealProblem()) {
        return;
    }
    QFileDialog dialog(this, tr("Save experiment"), {}, tr("Experiment files (*.toml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("toml");
    // The desktop opens files with this ending in Paceline.
    dialog.selectFile(QString::fromStdString(form_->experiment()[keys::name]).replace('/', '-') + ".paceline.toml");
    if (dialog.exec() == QDialog::Accepted) {
        saveFile(dialog.selectedFiles().front());
    }
}

} // namespace paceline
