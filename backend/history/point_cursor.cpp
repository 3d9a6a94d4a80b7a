#include "history/point_cursor.h"

#include "history/point_codec.h"

namespace paceline {

std::map<Track, Metrics> tracksOf(const Database& database, RunId run) {
    Statement row = database.query(
        "SELECT name, stage, trial, client FROM events INDEXED BY events_by_series WHERE run = ? AND kind = 'points'",
        run);
    std::map<Track, Metrics> tracks;
    std::int64_t events = 0;
    for (; row.next(); ++events) {
        const Series series = readSeries(row, 0);
        ++tracks[{series.client, series.trial == none ? none : series.stage, series.trial}][series.metric];
    }
    checkEventIndexes(database, run, events);
    return tracks;
}

PointCursor::PointCursor(const Database& database, RunId run, const Superseded& superseded, const Track& track,
                         const Metrics::value_type& metric, ExportMeter& meter)
    : database_(&database), run_(run), eventsLeft_(metric.second), superseded_(&superseded), meter_(&meter),
      rows_(database.query(
          selectEvents + "WHERE run = ? AND kind = 'points' AND name = ? AND client IS ? AND trial IS ? "
                         "AND (trial IS NULL OR stage IS ?) ORDER BY number",
          run, metric.first, storedIndex(track.client), storedIndex(track.trial), storedIndex(track.stage))) {
    loadNextEvent();
}

void PointCursor::advance() {
    if (++index_ == points_.size()) {
        loadNextEvent();
    }
}

void PointCursor::loadNextEvent() {
    points_.clear();
    index_ = 0;
    while (points_.empty() && rows_.next()) {
        StoredEvent event = readEvent(*database_, rows_, run_);
        --eventsLeft_;
        meter_->add(event.data.size());
        if (!superseded_->contains(event.number)) {
            points_ = decodePoints(event.data);
            series_ = std::move(event.series);
        }
    }
    if (points_.empty() && eventsLeft_ != 0) {
        refuseDamagedIndex(*database_, run_);
    }
}

} // namespace paceline
