#include "exchange/export_order.h"

#include "base/spelling.h"
#include "exchange/backup.h"
#include "exchange/bundle.h"
#include "exchange/schedule_export.h"
#include "exchange/tensorboard.h"
#include "inputs/output_guard.h"

namespace paceline {

namespace {

/// A backup takes damaged runs along, but must not be mistaken for a sound copy of them.
Text noteOnDamage(const History& history, const WorkProgress& progress) {
    std::vector<std::string> numbers;
    for (const RunId id : damagedRuns(history, progress)) {
        numbers.push_back(std::to_string(id));
    }
    return numbers.empty() ? Text()
                           : Text::tr("These runs are damaged, in the copy too, so keep any earlier backup: %1.")
                                 .arg(joined(numbers, ", "));
}

} // namespace

Text carryOut(const ExportOrder& order, const History& history, const WorkProgress& progress) {
    const auto& [format, ids, target, csv] = order;
    const bool isFolder = format == ExportFormat::TensorBoard || format == ExportFormat::Backup;
    checkOutput(target, {.kind = isFolder ? OutputKind::Folder
                                          : (format == ExportFormat::Bundle ? OutputKind::Bundle : OutputKind::File),
                         .home = history.home()});
    const Text rows = Text::tr("Rows written to “%1”: %2").arg(target.string());
    const Text runs = Text::tr("Runs written to “%1”: %2").arg(target.string());
    switch (format) {
    case ExportFormat::Csv: return rows.arg(exportCsvFile(history, ids, csv, target, progress));
    case ExportFormat::TensorBoard: return runs.arg(exportTensorBoard(history, ids, target, progress));
    case ExportFormat::Schedule: return rows.arg(exportSchedule(history, ids, target, progress));
    case ExportFormat::Bundle: return runs.arg(exportBundle(history, ids, target, progress));
    case ExportFormat::Backup: {
        const Text damage = noteOnDamage(history, progress);
        return runs.arg(backUp(history, target, progress)).then(damage);
    }
    }
    return {};
}

} // namespace paceline
