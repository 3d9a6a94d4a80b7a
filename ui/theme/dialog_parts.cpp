#include "ui/theme/dialog_parts.h"

#include "ui/theme/format.h"
#include "ui/theme/widgets.h"

#include <QDialogButtonBox>
#include <QFileInfo>

namespace paceline {

QBoxLayout* beginDialog(QDialog& dialog, const QString& title, int width) {
    dialog.setWindowTitle(title);
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.setMinimumWidth(width);
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, 16, 20, 16);
    return column;
}

void askToReplace(QWidget* parent, const QStringList& files, const std::function<void()>& go) {
    QStringList sentences;
    for (const QString& file : files) {
        if (QFileInfo(file).isFile()) {
            sentences << shown(Text::tr("“%1” already exists.").arg(file.toStdString()));
        }
    }
    if (sentences.isEmpty()) {
        go();
        return;
    }
    QMessageBox* box = makeMessageBox(parent, shown(Text::tr("Replace the file?")), sentences.join('\n'));
    QPushButton* replace = box->addButton(shown(Text::tr("Replace")), QMessageBox::AcceptRole);
    replace->setObjectName("replace");
    QObject::connect(replace, &QPushButton::clicked, parent, go);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

QPushButton* endDialog(QDialog& dialog, const QString& confirmText) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = makePrimaryButton(confirmText);
    confirm->setObjectName("confirm");
    buttons->addButton(confirm, QDialogButtonBox::AcceptRole);
    auto* column = static_cast<QBoxLayout*>(dialog.layout());
    column->addSpacing(10);
    column->addWidget(buttons);
    confirm->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return confirm;
}

} // namespace paceline
