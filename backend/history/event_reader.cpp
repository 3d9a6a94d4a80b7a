#include "history/event_reader.h"

#include "history/point_codec.h"

namespace paceline {

EventBatch EventReader::next(const History& history, std::size_t maxPoints) {
    const Database& database = history.database();
    const Transaction consistentView(database, Transaction::Mode::Read);
    const Superseded superseded(database, run_);
    EventBatch batch;
    if (superseded.lastRewind() != lastRewind_) {
        lastRewind_ = superseded.lastRewind();
        batch.restarted = last_ != 0;
        last_ = 0;
    }
    Statement row = database.query("SELECT number, kind, data, name, stage, trial, client FROM events "
                                   "WHERE run = ? AND number > ? ORDER BY number",
                                   run_, last_);
    for (std::size_t points = 0; row.next();) {
        if (points >= maxPoints) {
            batch.more = true;
            break;
        }
        last_ = row.integer(0);
        const std::string_view kind = row.bytes(1);
        if (kind == "log") {
            batch.log.push_back(LogLine::decode(row.bytes(2)));
        } else if (kind == "record" && !superseded.contains(last_)) {
            batch.records.push_back({row.text(3), row.text(2)});
        } else if (kind == "points" && !superseded.contains(last_)) {
            batch.chunks.push_back({readSeries(row, 3), decodePoints(row.bytes(2))});
            points += batch.chunks.back().points.size();
        }
    }
    return batch;
}

std::vector<LogLine> readLog(const History& history, RunId run, EventNumber& last) {
    Statement row = history.database().query("SELECT number, data FROM events WHERE run = ? AND kind = 'log' "
                                             "AND name = '' AND client IS NULL AND trial IS NULL AND number > ? "
                                             "ORDER BY number",
                                             run, last);
    std::vector<LogLine> lines;
    while (row.next()) {
        last = row.integer(0);
        lines.push_back(LogLine::decode(row.bytes(1)));
    }
    return lines;
}

} // namespace paceline
