#include "ui/shell/transfer_commands.h"

#include "base/wording.h"
#include "placement/placement.h"
#include "ui/forms/model_dialogs.h"
#include "ui/forms/service_dialog.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/run_dialogs.h"
#include "ui/theme/widgets.h"

#include <QDateTime>
#include <QFileDialog>

namespace paceline {

void connectTransferCommands(QWidget* window, const Path& home, const Actions& actions, Navigator& navigator,
                             Transfers& transfers, NoticeBar* notice, QSettings& settings) {
    QObject::connect(&transfers, &Transfers::progressed, window,
                     [=, &transfers](int percent) { notice->showProgress(percent, [&] { transfers.cancel(); }); });
    QObject::connect(&transfers, &Transfers::finished, window, [=](const QString& summary) { notice->tell(summary); });
    QObject::connect(&transfers, &Transfers::failed, window, [=](const QString& headline, const QString& reason) {
        notice->tell({});
        showProblem(window, headline, reason);
    });
    const auto folder = [&settings] { return settings.value("exportFolder", QDir::homePath()).toString(); };
    actions.on(Command::Export, window, [=, &navigator, &transfers, &settings] {
        std::vector<RunId> ids;
        std::ranges::transform(navigator.targets(), std::back_inserter(ids), &RunRecord::id);
        askToExport(window, ids, navigator.runs().runCount(), folder(), [&](const ExportOrder& order) {
            settings.setValue("exportFolder", QString::fromStdString(order.target.parent_path()));
            transfers.exportRuns(order);
        });
    });
    actions.on(Command::Fetch, window, [=, &navigator, &transfers] {
        transfers.submit(Actions::tr("Nothing was fetched."),
                         [id = navigator.shownRun()->id](History& history, const WorkProgress& progress) {
                             const RunRecord run = history.run(id);
                             const std::vector<Path> files = placementOf(run).fetch(
                                 history, run, {.home = history.home(), .whileWaiting = [&] { progress(0); }});
                             return Plural::tr("%n file(s) fetched", nullptr, files.size());
                         });
    });
    actions.on(Command::Import, window, [=, &transfers] {
        const QString file =
            QFileDialog::getOpenFileName(window, Actions::tr("Import runs"), folder(),
                                         Actions::tr("Runs (*.paceline *.paceline.jsonl);;All files (*)"));
        if (!file.isEmpty()) {
            transfers.importRuns(file.toStdString());
        }
    });
    actions.on(Command::ImportTensorBoard, window, [=, &transfers] {
        const QString place =
            QFileDialog::getExistingDirectory(window, Actions::tr("Import a TensorBoard folder"), folder());
        if (!place.isEmpty()) {
            transfers.importRuns(place.toStdString());
        }
    });
    actions.on(Command::ExportWeights, window, [=, &navigator] {
        askToExportWeights(window, home, navigator.targets().front()->id,
                           [=](const QString& news) { notice->tell(news); });
    });
    actions.on(Command::Serve, window, [=] { (new ServiceDialog(home, window))->show(); });
    actions.on(Command::BackUp, window, [=, &transfers] {
        const QString place =
            QFileDialog::getExistingDirectory(window, Actions::tr("Choose where to put the backup"), folder());
        if (!place.isEmpty()) {
            const QString name = "paceline-backup-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss");
            transfers.exportRuns({.format = ExportFormat::Backup, .target = QDir(place).filePath(name).toStdString()});
        }
    });
}

} // namespace paceline
