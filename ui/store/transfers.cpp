#include "ui/store/transfers.h"

#include "base/wording.h"
#include "exchange/bundle.h"
#include "placement/helper_program.h"
#include "ui/store/importable.h"
#include "ui/theme/format.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace paceline {
namespace {

struct TransferCancelled : std::exception {};

/// A script's runs are made by the engine, which the window does not have.
Text importByCommandLine(const History& history, const Strings& arguments, const WorkProgress& progress) {
    Strings words = {commandLineProgram(), "import", "--json"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const ProgramOutput output = runProgram(
        words, std::chrono::hours(24), [&] { progress(0); },
        [&](QProcess& process) { process.setProcessEnvironment(variablesFor(history)); });
    if (!output.succeeded) {
        throw Error(Text::plain(QString::fromStdString(lastLines(output.errors, 1)).section(": ", 1).toStdString()));
    }
    return Plural::tr("%n run(s) imported", nullptr,
                      QJsonDocument::fromJson(QByteArray::fromStdString(output.out)).array().size());
}

} // namespace

void Transfers::exportRuns(const ExportOrder& order) {
    submit(order.format == ExportFormat::Backup ? tr("The backup failed.") : tr("The export failed."),
           [order](History& history, const WorkProgress& progress) { return carryOut(order, history, progress); });
}

void Transfers::importRuns(const Path& file) {
    submit(tr("Nothing was imported."), [file](History& history, const WorkProgress& progress) {
        const Path source = std::filesystem::absolute(file);
        const bool isFolder = std::filesystem::is_directory(source);
        if (isFolder || isEventFile(source)) {
            return importByCommandLine(history, {"--tensorboard", isFolder ? source : source.parent_path()}, progress);
        }
        return isFileOfScript(source) ? importByCommandLine(history, {source}, progress)
                                      : importBundle(history, file, progress).describe();
    });
}

void Transfers::submit(const QString& failure, const std::function<Text(History&, const WorkProgress&)>& work) {
    Q_EMIT progressed(0);
    thread_.submit(
        [this, work, number = ++submitted_](History& history) {
            int shownPercent = -1;
            const WorkProgress progress = [&](double fraction) {
                if (number <= cancelledUpTo_) {
                    throw TransferCancelled();
                }
                if (const int percent = static_cast<int>(100 * fraction);
                    std::exchange(shownPercent, percent) != percent) {
                    Q_EMIT progressed(percent);
                }
            };
            QString summary = tr("Cancelled.");
            try {
                progress(0);
                summary = shown(work(history, progress));
            } catch (const TransferCancelled&) { // NOLINT(bugprone-empty-catch): the summary says so.
            }
            return [this, summary] { Q_EMIT finished(summary); };
        },
        [this, failure](const QString& reason) { Q_EMIT failed(failure, reason); });
}

} // namespace paceline
