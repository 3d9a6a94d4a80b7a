#include "ui/forms/model_dialogs.h"

#include "ui/forms/command_process.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"

#include <QFileDialog>
#include <QProcess>

namespace paceline {
namespace {

void writeWithCommand(QWidget* parent, const Path& home, const QStringList& arguments, const ModelNews& tell) {
    const QString& file = arguments.back();
    auto* process = new QProcess(parent);
    prepareCommand(*process, arguments, home);
    const auto end = [=](bool succeeded, const QString& reason) {
        process->deleteLater();
        tell(succeeded ? shown(Text::tr("“%1” is written.").arg(file.toStdString())) : QString());
        if (!succeeded) {
            showProblem(parent, shown(Text::tr("The file was not written.")), reason);
        }
    };
    QObject::connect(process, &QProcess::finished, parent, [=](int exitCode, QProcess::ExitStatus status) {
        end(status == QProcess::NormalExit && exitCode == 0, failureIn(process->readAllStandardError()));
    });
    QObject::connect(process, &QProcess::errorOccurred, parent, [=](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            end(false, process->errorString());
        }
    });
    // A window that closes must not hear of the process that it takes with it.
    QObject::connect(parent, &QObject::destroyed, process, [process] { process->disconnect(); });
    tell(shown(Text::tr("Writing “%1”…").arg(file.toStdString())));
    process->start();
}

} // namespace

void askToExportWeights(QWidget* parent, const Path& home, std::int64_t run, const ModelNews& tell) {
    QFileDialog dialog(parent, shown(Text::tr("Export weights")));
    dialog.setNameFilters(
        {shown(Text::tr("PyTorch state dict (*.pt)")), shown(Text::tr("Safetensors (*.safetensors)"))});
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("pt");
    dialog.selectFile(QString("run-%1").arg(run));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter == dialog.nameFilters().front() ? "pt" : "safetensors");
    });
    if (dialog.exec() == QDialog::Accepted) {
        writeWithCommand(parent, home, {"export-weights", QString::number(run), dialog.selectedFiles().front()}, tell);
    }
}

void askToSavePredictions(QWidget* parent, const Path& home, const QString& rows, const QStringList& command,
                          const ModelNews& tell) {
    const QFileInfo input(rows);
    const QString target =
        QFileDialog::getSaveFileName(parent, shown(Text::tr("Save the predictions")),
                                     input.dir().filePath(input.baseName() + "-predictions.csv"), "CSV (*.csv)");
    if (!target.isEmpty()) {
        writeWithCommand(parent, home, command + QStringList{"--csv", target}, tell);
    }
}

} // namespace paceline
