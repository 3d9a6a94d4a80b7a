#include "ui/shell/export_dialog.h"

#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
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

} // namespace

ExportDialog::ExportDialog(QWidget* parent, int selectedRuns, int allRuns, const QString& suggestedFile)
    : QDialog(parent), scope_(new QButtonGroup(this)), layouts_(new QButtonGroup(this)), file_(new QLineEdit) {
    setWindowTitle(tr("Export CSV"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(520);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);

    column->addWidget(makeLabel(tr("Runs"), Tone::Heading));
    addRadio(*column, *scope_, SelectedRuns, "selected", tr("The selection (%L1)").arg(selectedRuns));
    addRadio(*column, *scope_, AllRuns, "all", tr("Everything (%L1)").arg(allRuns));
    scope_->button(SelectedRuns)->setEnabled(selectedRuns > 0);
    scope_->button(selectedRuns > 0 ? SelectedRuns : AllRuns)->setChecked(true);

    column->addSpacing(10);
    column->addWidget(makeLabel(tr("Layout"), Tone::Heading));
    addRadio(*column, *layouts_, static_cast<int>(CsvLayout::Long), "long", tr("Long: a row for each point"));
    addRadio(*column, *layouts_, static_cast<int>(CsvLayout::Wide), "wide",
             tr("Wide: a row for each step, a column for each metric"));
    addRadio(*column, *layouts_, static_cast<int>(CsvLayout::Runs), "runs",
             tr("Runs: a row for each run, with its settings and results"));
    layouts_->buttons().front()->setChecked(true);

    column->addSpacing(10);
    column->addWidget(makeLabel(tr("File"), Tone::Heading));
    column->addLayout(makeFileRow(suggestedFile));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = makePrimaryButton(tr("Export"));
    confirm->setObjectName("confirm");
    buttons->addButton(confirm, QDialogButtonBox::AcceptRole);
    column->addSpacing(14);
    column->addWidget(buttons);
    confirm->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(file_, &QLineEdit::textChanged, confirm,
            [confirm](const QString& text) { confirm->setEnabled(!text.trimmed().isEmpty()); });
}

QBoxLayout* ExportDialog::makeFileRow(const QString& suggestedFile) {
    file_->setObjectName("file");
    file_->setAccessibleName(tr("File"));
    file_->setTextMargins(3, 0, 3, 0);
    file_->setText(suggestedFile);
    auto* browse = new QPushButton(tr("Browse…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen = QFileDialog::getSaveFileName(this, windowTitle(), file(), tr("CSV files (*.csv)"),
                                                            nullptr, QFileDialog::DontConfirmOverwrite);
        if (!chosen.isEmpty()) {
            file_->setText(QFileInfo(chosen).suffix().isEmpty() ? chosen + ".csv" : chosen);
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(file_);
    row->addWidget(browse);
    return row;
}

bool ExportDialog::exportsAll() const {
    return scope_->checkedId() == AllRuns;
}

CsvLayout ExportDialog::csvLayout() const {
    return static_cast<CsvLayout>(layouts_->checkedId());
}

QString ExportDialog::file() const {
    return QString::fromStdString(resolvePath(file_->text().trimmed().toStdString(), ".").string());
}

void ExportDialog::accept() {
    if (!QFileInfo(file()).isFile()) {
        QDialog::accept();
        return;
    }
    QMessageBox* box = makeMessageBox(this, tr("Replace the file?"), tr("“%1” already exists.").arg(file()));
    connect(box->addButton(tr("Replace"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this] { QDialog::accept(); });
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

} // namespace paceline
