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
    if (last_ == 0) {
        checkEventIndexes(database, run_);
    }
    Statement row = database.query(selectEvents + "WHERE run = ? AND number > ? ORDER BY number", run_, last_);
    for (std::size_t points = 0; row.next();) {
        if (points >= maxPoints) {
            batch.more = true;
            break;
        }
        StoredEvent event = readEvent(database, row, run_);
        last_ = event.number;
        if (event.kind == "log") {
            batch.log.push_back(LogLine::decode(event.data));
        } else if (event.kind == "record" && !superseded.contains(last_)) {
            batch.records.push_back({std::move(event.series.metric), std::move(event.data)});
        } else if (event.kind == "points" && !superseded.contains(last_)) {
            batch.chunks.push_back({std::move(event.series), decodePoints(event.data)});
            points += batch.chunks.back().points.size();
        }
    }
    return batch;
}

std::vector<LogLine> readLog(const History& history, RunId run, EventNumber& last) {
    Statement row =
        history.database().query(selectEvents + "WHERE run = ? AND kind = 'log' "
                                                "AND name = '' AND client IS NULL AND trial IS NULL AND number > ? "
                                                "ORDER BY number",
                                 run, last);
    std::vector<LogLine> lines;
    while (row.next()) {
        last = row.integer(0);
        lines.push_back(LogLine::decode(readEvent(history.database(), row, run).data));
    }
    return lines;
}

} // namespace paceline
