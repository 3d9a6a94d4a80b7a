#include "exchange/export_order.h"

#include "exchange/backup.h"
#include "exchange/bundle.h"
#include "exchange/schedule_export.h"
#include "exchange/tensorboard.h"
#include "inputs/output_guard.h"

namespace paceline {

Text carryOut(const ExportOrder& order, const History& history, const WorkProgress& progress) {
    const auto& [format, ids, target, csv] = order;
    const bool isFolder = format == ExportFormat::TensorBoard || format == ExportFormat::Backup;
    checkOutput(target, {.kind = isFolder ? OutputKind::Folder : OutputKind::File, .home = history.home()});
    const Text rows = Text::tr("Rows written to “%1”: %2").arg(target.string());
    const Text runs = Text::tr("Runs written to “%1”: %2").arg(target.string());
    switch (format) {
    case ExportFormat::Csv: return rows.arg(exportCsvFile(history, ids, csv, target, progress));
    case ExportFormat::TensorBoard: return runs.arg(exportTensorBoard(history, ids, target, progress));
    case ExportFormat::Schedule: return rows.arg(exportSchedule(history, ids, target, progress));
    case ExportFormat::Bundle: return runs.arg(exportBundle(history, ids, target, progress));
    case ExportFormat::Backup: return runs.arg(backUp(history, target, progress));
    }
    return {};
}

} // namespace paceline
