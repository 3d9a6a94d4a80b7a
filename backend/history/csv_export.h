#pragma once

#include "history/csv_writer.h"
#include "history/export_meter.h"

#include <vector>

namespace paceline {

enum class CsvLayout {
    Long, ///< A row for each point.
    Wide, ///< A row for each step, with a column for each metric.
    Runs, ///< A row for each run, with its results and settings.
};

struct CsvForm {
    CsvForm(CsvLayout rows = CsvLayout::Long, bool commas = false) : layout(rows), decimalComma(commas) {}

    CsvLayout layout;
    bool decimalComma;
};

/// Streams the runs `ids`, or all if there are none, as they stand at one moment. An exception from `output`
/// cancels it. Returns the number of rows below the header.
std::int64_t exportCsv(const History& history, const std::vector<RunId>& ids, CsvForm form,
                       const CsvWriter::Output& output, const WorkProgress& progress = {});

/// The same into a file, which appears whole or not at all.
std::int64_t exportCsvFile(const History& history, const std::vector<RunId>& ids, CsvForm form, const Path& file,
                           const WorkProgress& progress = {});

} // namespace paceline
