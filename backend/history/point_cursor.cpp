#include "history/point_cursor.h"

#include "history/point_codec.h"

namespace paceline {

std::map<Track, std::vector<std::string>> tracksOf(const Database& database, RunId run) {
    Statement row = database.query("SELECT DISTINCT name, iif(trial IS NULL, NULL, stage), trial, client FROM events "
                                   "WHERE run = ? AND kind = 'points' ORDER BY name",
                                   run);
    std::map<Track, std::vector<std::string>> tracks;
    while (row.next()) {
        const Series series = readSeries(row, 0);
        tracks[{series.client, series.stage, series.trial}].push_back(series.metric);
    }
    return tracks;
}

PointCursor::PointCursor(const Database& database, RunId run, const Superseded& superseded, const Track& track,
                         const std::string& metric, ExportMeter& meter)
    : superseded_(&superseded), meter_(&meter),
      rows_(database.query("SELECT number, data, name, stage, trial, client FROM events WHERE run = ? "
                           "AND kind = 'points' AND name = ? AND client IS ? AND trial IS ? "
                           "AND (trial IS NULL OR stage IS ?) ORDER BY number",
                           run, metric, storedIndex(track.client), storedIndex(track.trial),
                           storedIndex(track.stage))) {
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
        meter_->add(rows_.bytes(1).size());
        if (!superseded_->contains(rows_.integer(0))) {
            points_ = decodePoints(rows_.bytes(1));
            series_ = readSeries(rows_, 2);
        }
    }
}

} // namespace paceline
