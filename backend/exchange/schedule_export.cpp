#include "exchange/schedule_export.h"

#include "base/error.h"
#include "history/csv_writer.h"
#include "history/point_cursor.h"

namespace paceline {

std::int64_t exportSchedule(const History& history, const std::vector<RunId>& ids, const Path& file,
                            const WorkProgress& progress) {
    const Transaction consistentView(history.database(), Transaction::Mode::Read);
    const std::vector<RunRecord> runs = runsToExport(history, ids);
    if (runs.size() != 1) {
        throw InputError(Text::tr("A schedule is that of one run. Choose exactly one."));
    }
    ExportMeter meter(history, runs, progress);
    const Superseded superseded(history.database(), runs.front().id);
    const std::int64_t events = tracksOf(history.database(), runs.front().id)[{}]["lr"];
    PointCursor cursor(history.database(), runs.front().id, superseded, {}, {"lr", events}, meter);
    if (cursor.atEnd()) {
        throw InputError(Text::tr("Run %1 has recorded no rates.").arg(runs.front().id));
    }
    AtomicFile output(file);
    CsvWriter csv([&output](std::string_view text) { output.write(text); });
    csv.text("step").text("lr").endRow();
    std::int64_t rows = 0;
    for (double rate = -1; !cursor.atEnd(); cursor.advance()) {
        if (std::exchange(rate, cursor.point().value) != cursor.point().value) {
            csv.integer(cursor.point().at.step).number(rate).endRow();
            ++rows;
        }
    }
    csv.flush();
    output.commit();
    return rows;
}

} // namespace paceline
