#pragma once

#include "history/csv_export.h"

namespace paceline {

enum class ExportFormat {
    Csv,
    TensorBoard, ///< A folder with a folder of event files for each run.
    Schedule,    ///< One run's rates, for schedule.file.
    Bundle,      ///< Whole runs, for another history to import.
    Backup,      ///< A new folder that PACELINE_HOME can name. It ignores the ids.
};

struct ExportOrder {
    ExportFormat format = ExportFormat::Csv;
    /// All runs if there are none.
    std::vector<RunId> ids;
    Path target;
    CsvForm csv;
};

/// Writes the runs as they stand at one moment, and says what was written. A file appears whole or not at all.
Text carryOut(const ExportOrder& order, const History& history, const WorkProgress& progress = {});

} // namespace paceline
