#include "ui/shell/run_dialogs.h"

#include "base/numbers.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "experiment/options/sections.h"
#include "history/derived_runs.h"
#include "history/run_edits.h"
#include "ui/forms/experiment_form.h"
#include "ui/theme/dialog_parts.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"

#include <QLineEdit>
#include <QPlainTextEdit>

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <cmath>

namespace paceline {
namespace {

template <typename Field>
Field* addField(QBoxLayout& column, const char* name, const Text& title, const std::string& text) {
    auto* field = new Field(QString::fromStdString(text));
    field->setObjectName(name);
    field->setAccessibleName(shown(title));
    column.addWidget(makeLabel(shown(title), Tone::Heading));
    column.addWidget(field);
    column.addSpacing(6);
    return field;
}

std::vector<std::string> sharedTags(const std::vector<const RunRecord*>& runs) {
    std::vector<std::string> tags = runs.front()->tags;
    for (const RunRecord* run : runs) {
        std::erase_if(tags, [run](const std::string& tag) { return std::ranges::count(run->tags, tag) == 0; });
    }
    return tags;
}

std::optional<double> typedRate(const QString& text) {
    const auto rate = parseReal(text.trimmed().replace(',', '.').toStdString());
    return rate && std::isfinite(*rate) && *rate > 0 ? rate : std::nullopt;
}

} // namespace

void askToDescribe(QWidget* parent, const std::vector<const RunRecord*>& runs, bool areStudy,
                   const std::function<void(const Description&)>& use) {
    const RunRecord* only = runs.size() == 1 && !areStudy ? runs.front() : nullptr;
    const std::vector<std::string> before = sharedTags(runs);
    auto* dialog = new QDialog(parent);
    const Text title =
        only != nullptr ? Text::tr("Run %1").arg(only->id) : Plural::tr("Tags of %Ln run(s)", nullptr, runs.size());
    QBoxLayout* column = beginDialog(*dialog, shown(areStudy ? Text::tr("Study") : title), 480);
    auto* name = only != nullptr || areStudy ? addField<QLineEdit>(*column, "newName", Text::tr("Name"),
                                                                   areStudy ? runs.front()->studyName : only->name)
                                             : nullptr;
    auto* tags = addField<QLineEdit>(*column, "tags", Text::tr("Tags"), joined(before, ", "));
    auto* notes =
        only != nullptr ? addField<QPlainTextEdit>(*column, "notes", Text::tr("Notes"), only->notes) : nullptr;
    tags->setPlaceholderText(shown(Text::tr("Separated by commas")));
    QPushButton* confirm = endDialog(*dialog, shown(Text::tr("Save")));
    if (notes != nullptr) {
        notes->setTabChangesFocus(true);
    }
    if (name != nullptr) {
        name->selectAll();
        QObject::connect(name, &QLineEdit::textChanged, confirm,
                         [confirm](const QString& text) { confirm->setEnabled(!text.trimmed().isEmpty()); });
    }
    QObject::connect(dialog, &QDialog::accepted, [=] {
        Description description{.addedTags = parseTags(tags->text().toStdString())};
        std::ranges::set_difference(before, description.addedTags, std::back_inserter(description.removedTags));
        if (name != nullptr) {
            description.name = name->text().toStdString();
        }
        if (notes != nullptr) {
            description.notes = notes->toPlainText().toStdString();
        }
        use(description);
    });
    dialog->open();
}

void askForRate(QWidget* parent, std::optional<double> present, const std::function<void(double)>& use) {
    auto* dialog = new QDialog(parent);
    QBoxLayout* column = beginDialog(*dialog, shown(Text::tr("Set the learning rate")), 420);
    auto* rate = addField<QLineEdit>(*column, "newRate", Text::tr("Learning rate"),
                                     present ? shownNumber(*present, 3).toStdString() : "");
    column->addWidget(
        makeParagraph(shown(Text::tr("It takes the place of the schedule or the search for the rest of the run. "
                                     "The history records it, and a repeat replays it.")),
                      Tone::Muted));
    QPushButton* confirm = endDialog(*dialog, shown(Text::tr("Set")));
    const auto check = [=] { confirm->setEnabled(typedRate(rate->text()).has_value()); };
    check();
    rate->selectAll();
    QObject::connect(rate, &QLineEdit::textChanged, confirm, check);
    QObject::connect(dialog, &QDialog::accepted, [=] { use(typedRate(rate->text()).value_or(0)); });
    dialog->resize(dialog->minimumWidth(), dialog->heightForWidth(dialog->minimumWidth()));
    dialog->open();
}

bool hasMissingData(const RunRecord& run) {
    const std::string source = run.experiment()[keys::data::source];
    return run.isHere() &&
           (source.starts_with(onHostPrefix) || (Path(source).is_absolute() && !std::filesystem::exists(source)));
}

void askWhereDataIs(QWidget* parent, const RunRecord& run, const std::function<void(const std::string&)>& use) {
    QMessageBox* box =
        makeMessageBox(parent, shown(Text::tr("Where is the data now?")),
                       shown(Text::tr("“%1” is not here. The run goes on with the same data at another path.")
                                 .arg(run.experiment()[keys::data::source])));
    for (const auto& [label, mode] : {std::pair(Text::tr("Choose a file…"), QFileDialog::ExistingFile),
                                      {Text::tr("Choose a folder…"), QFileDialog::Directory}}) {
        QObject::connect(box->addButton(shown(label), QMessageBox::AcceptRole), &QPushButton::clicked, parent, [=] {
            auto* chooser = new QFileDialog(parent, shown(Text::tr("Where is the data now?")));
            chooser->setAttribute(Qt::WA_DeleteOnClose);
            chooser->setFileMode(mode);
            QObject::connect(chooser, &QFileDialog::fileSelected, parent,
                             [use](const QString& path) { use(path.toStdString()); });
            chooser->open();
        });
    }
    box->addButton(QMessageBox::Cancel);
    box->open();
}

void askForBranch(QWidget* parent, const RunRecord& run, const std::function<void(const Experiment&)>& use) {
    const Experiment before = run.experiment();
    Experiment first = settingsToReuse(run);
    first.set(keys::name, Text::tr("%1, branch").arg(run.name).str());
    if (const IntegerKey length = lengthKey(first); run.status == Status::Finished) {
        first.set(length, first[length] * 2);
    }
    auto* dialog = new QDialog(parent);
    QBoxLayout* column = beginDialog(*dialog, shown(Text::tr("Branch from run %1").arg(run.id)), 860);
    auto* form = new ExperimentForm;
    QLabel* problem = makeParagraph({}, Tone::Danger);
    problem->setObjectName("branchProblem");
    column->addWidget(
        makeParagraph(shown(Text::tr("A new run goes on from this one's last checkpoint, with the settings below. "
                                     "The steps so far count towards its length.")),
                      Tone::Muted));
    column->addWidget(makeScrollArea(form), 1);
    column->addWidget(problem);
    form->layout()->setContentsMargins(0, 4, 8, 0);
    QPushButton* confirm = endDialog(*dialog, shown(Text::tr("Start the branch")));
    QObject::connect(form, &ExperimentForm::changed, dialog, [=, steps = run.result("steps").value_or(0)] {
        const std::vector<Objection> objections = objectionsToBranch(before, form->experiment(), std::llround(steps));
        problem->setText(objections.empty() ? QString() : shown(objections.front().text));
        problem->setVisible(!objections.empty());
        confirm->setEnabled(objections.empty() && form->firstProblem() == nullptr);
    });
    form->loadBranch(first, settingsToReuse(run));
    QObject::connect(dialog, &QDialog::accepted, [=] { use(form->experiment()); });
    dialog->resize(860, parent->height() - 80);
    dialog->open();
}

} // namespace paceline
