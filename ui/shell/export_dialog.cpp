#include "ui/shell/run_dialogs.h"

#include "ui/theme/dialog_parts.h"
#include "ui/theme/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QRadioButton>

namespace paceline {
namespace {

enum ExportScope { SelectedRuns, AllRuns };

void addRadio(QBoxLayout& column, QButtonGroup& group, int id, const char* name, const QString& text) {
    auto* button = new QRadioButton(text);
    button->setObjectName(name);
    group.addButton(button, id);
    column.addWidget(button);
}

QString endingOf(ExportFormat format) {
    switch (format) {
    case ExportFormat::TensorBoard: return "-tensorboard";
    case ExportFormat::Schedule: return "-schedule.csv";
    case ExportFormat::Bundle: return ".paceline";
    default: return ".csv";
    }
}

/// Asks which runs to export, in which format and to where.
class ExportDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(paceline::ExportDialog)

public:
    ExportDialog(QWidget* parent, std::vector<RunId> selection, int allRuns, const QDir& folder)
        : QDialog(parent), selection_(std::move(selection)), allRuns_(allRuns), folder_(folder),
          scope_(new QButtonGroup(this)), formats_(new QButtonGroup(this)), layout_(new QComboBox),
          decimalComma_(new QCheckBox), file_(new QLineEdit) {
        QBoxLayout* column = beginDialog(*this, tr("Export"), 540);
        column->addWidget(makeLabel(tr("Runs"), Tone::Heading));
        addRadio(*column, *scope_, SelectedRuns, "selected", tr("The selection (%L1)").arg(selection_.size()));
        addRadio(*column, *scope_, AllRuns, "all", tr("Everything (%L1)").arg(allRuns));
        scope_->button(SelectedRuns)->setEnabled(!selection_.empty());
        scope_->button(selection_.empty() ? AllRuns : SelectedRuns)->setChecked(true);

        column->addSpacing(10);
        column->addWidget(makeLabel(tr("Format"), Tone::Heading));
        addFormats(*column);

        column->addSpacing(10);
        column->addWidget(makeLabel(tr("Save to"), Tone::Heading));
        column->addLayout(makeFileRow());

        QPushButton* confirm = endDialog(*this, tr("Export"));
        connect(file_, &QLineEdit::textChanged, confirm,
                [confirm](const QString& text) { confirm->setEnabled(!text.trimmed().isEmpty()); });
        connect(scope_, &QButtonGroup::buttonClicked, this, &ExportDialog::followChoices);
        connect(formats_, &QButtonGroup::buttonClicked, this, &ExportDialog::followChoices);
        followChoices();
    }

    [[nodiscard]] ExportOrder order() const {
        return {format(),
                exportsAll() ? std::vector<RunId>() : selection_,
                file().toStdString(),
                {static_cast<CsvLayout>(layout_->currentIndex()), decimalComma_->isChecked()}};
    }

    /// Asks before replacing a file.
    void accept() override {
        askToReplace(this, {file()}, [this] { QDialog::accept(); });
    }

private:
    void addFormats(QBoxLayout& column) {
        const auto add = [&](ExportFormat format, const char* name, const QString& text) {
            addRadio(column, *formats_, static_cast<int>(format), name, text);
        };
        add(ExportFormat::Csv, "csv", tr("CSV"));
        layout_->setObjectName("layout");
        layout_->setAccessibleName(tr("Layout"));
        layout_->addItems({tr("Long: a row for each point"), tr("Wide: a row for each step, a column for each metric"),
                           tr("Runs: a row for each run, with its settings and results")});
        decimalComma_->setObjectName("decimalComma");
        decimalComma_->setText(tr("Decimal commas and semicolons, for a spreadsheet that uses them"));
        auto* details = new QVBoxLayout;
        details->setContentsMargins(24, 0, 0, 4);
        details->addWidget(layout_);
        details->addWidget(decimalComma_);
        column.addLayout(details);
        add(ExportFormat::TensorBoard, "tensorboard", tr("TensorBoard event files"));
        add(ExportFormat::Schedule, "schedule", tr("One run's rates, as a schedule to replay"));
        add(ExportFormat::Bundle, "bundle", tr("Whole runs with their weights, for another Paceline to import"));
        formats_->buttons().front()->setChecked(true);
    }

    QBoxLayout* makeFileRow() {
        file_->setObjectName("file");
        file_->setAccessibleName(tr("Save to"));
        file_->setTextMargins(3, 0, 3, 0);
        auto* browse = new QPushButton(tr("Browse…"));
        connect(browse, &QPushButton::clicked, this, [this] {
            const QString suffix = QFileInfo("file" + endingOf(format())).suffix();
            const QString chosen = suffix.isEmpty()
                                       ? QFileDialog::getExistingDirectory(this, windowTitle(), folder_.path())
                                       : QFileDialog::getSaveFileName(this, windowTitle(), file(), "*." + suffix,
                                                                      nullptr, QFileDialog::DontConfirmOverwrite);
            if (!chosen.isEmpty()) {
                file_->setText(suffix.isEmpty() || !QFileInfo(chosen).suffix().isEmpty() ? chosen
                                                                                         : chosen + "." + suffix);
                file_->setModified(true);
            }
        });
        auto* row = new QHBoxLayout;
        row->addWidget(file_);
        row->addWidget(browse);
        return row;
    }

    void followChoices() {
        const bool isOneRun = (exportsAll() ? allRuns_ : std::ssize(selection_)) == 1;
        if (!isOneRun && format() == ExportFormat::Schedule) {
            formats_->buttons().front()->setChecked(true);
        }
        formats_->button(static_cast<int>(ExportFormat::Schedule))->setEnabled(isOneRun);
        layout_->setEnabled(format() == ExportFormat::Csv);
        decimalComma_->setEnabled(format() == ExportFormat::Csv);
        if (!file_->isModified()) {
            const QString name =
                isOneRun && !exportsAll() ? QString("run-%1").arg(selection_.front()) : QString("runs");
            file_->setText(folder_.filePath(name + endingOf(format())));
        }
    }

    [[nodiscard]] ExportFormat format() const { return static_cast<ExportFormat>(formats_->checkedId()); }

    [[nodiscard]] bool exportsAll() const { return scope_->checkedId() == AllRuns; }

    [[nodiscard]] QString file() const {
        return QString::fromStdString(resolvePath(file_->text().trimmed().toStdString(), ".").string());
    }

    std::vector<RunId> selection_;
    int allRuns_;
    QDir folder_;
    QButtonGroup* scope_;
    QButtonGroup* formats_;
    QComboBox* layout_;
    QCheckBox* decimalComma_;
    QLineEdit* file_;
};

} // namespace

void askToExport(QWidget* parent, std::vector<RunId> selection, int allRuns, const QString& folder,
                 const std::function<void(const ExportOrder&)>& use) {
    auto* dialog = new ExportDialog(parent, std::move(selection), allRuns, folder);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, use] { use(dialog->order()); });
    dialog->open();
}

} // namespace paceline
