#include "ui/store/transfers.h"

#include "exchange/bundle.h"
#include "ui/theme/format.h"

namespace paceline {
namespace {

struct TransferCancelled : std::exception {};

} // namespace

void Transfers::exportRuns(const ExportOrder& order) {
    submit(order.format == ExportFormat::Backup ? tr("The backup failed.") : tr("The export failed."),
           [order](History& history, const WorkProgress& progress) { return carryOut(order, history, progress); });
}

void Transfers::importRuns(const Path& file) {
    submit(tr("Nothing was imported."), [file](History& history, const WorkProgress& progress) {
        return importBundle(history, file, progress).describe();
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
