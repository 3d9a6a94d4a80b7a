#include "base/wording.h"
#include "remote/connection.h"
#include "remote/host_link.h"
#include "remote/transfers.h"
#include "ui/forms/model_dialogs.h"
#include "ui/forms/service_dialog.h"
#include "ui/shell/export_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/theme/widgets.h"

#include <QDateTime>
#include <QFileDialog>

// The commands that copy runs out of the history and into it.
namespace paceline {

void MainWindow::connectTransfers() {
    connect(&transfers_, &Transfers::progressed, this,
            [this](int percent) { notice_->showProgress(percent, [this] { transfers_.cancel(); }); });
    connect(&transfers_, &Transfers::finished, this, [this](const QString& summary) { notice_->tell(summary); });
    connect(&transfers_, &Transfers::failed, this, [this](const QString& headline, const QString& reason) {
        notice_->tell({});
        showProblem(this, headline, reason);
    });
    const auto folder = [this] { return settings_.value("exportFolder", QDir::homePath()).toString(); };
    actions_.on(Command::Export, this, [this, folder] {
        std::vector<RunId> ids;
        std::ranges::transform(selectedRuns(), std::back_inserter(ids), &RunRecord::id);
        auto* dialog = new ExportDialog(this, ids, runs_.runCount(), folder());
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            settings_.setValue("exportFolder", QString::fromStdString(dialog->order().target.parent_path()));
            transfers_.exportRuns(dialog->order());
        });
        dialog->open();
    });
    actions_.on(Command::Fetch, this, [this] {
        transfers_.submit(tr("Nothing was fetched."), [id = shownRun()->id](History& history,
                                                                            const WorkProgress& progress) {
            Connection connection(hostOfRun(history, id),
                                  {.home = history.home(), .whileWaiting = [&] { progress(0); }});
            const std::vector<Path> files = fetchFiles(connection, history.run(id).uuid, history.runFolder(id), true);
            history.measureFiles(id);
            return Plural::tr("%n file(s) fetched", nullptr, files.size());
        });
    });
    actions_.on(Command::Import, this, [this, folder] {
        const QString file = QFileDialog::getOpenFileName(this, tr("Import runs"), folder(),
                                                          tr("Exported runs (*.paceline);;All files (*)"));
        if (!file.isEmpty()) {
            transfers_.importRuns(file.toStdString());
        }
    });
    for (const auto& [command, ask] :
         {std::pair(Command::Predict, &askToPredict), {Command::ExportWeights, &askToExportWeights}}) {
        actions_.on(command, this, [this, ask] {
            ask(this, store_.home(), selectedRuns().front()->id, [this](const QString& news) { notice_->tell(news); });
        });
    }
    actions_.on(Command::Serve, this, [this] { (new ServiceDialog(store_.home(), this))->show(); });
    actions_.on(Command::BackUp, this, [this, folder] {
        const QString place = QFileDialog::getExistingDirectory(this, tr("Choose where to put the backup"), folder());
        if (!place.isEmpty()) {
            const QString name = "paceline-backup-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
            transfers_.exportRuns({.format = ExportFormat::Backup, .target = QDir(place).filePath(name).toStdString()});
        }
    });
}

} // namespace paceline
