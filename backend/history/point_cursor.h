#pragma once

#include "history/export_meter.h"
#include "history/stored_event.h"

#include <map>
#include <vector>

namespace paceline {

/// One line of a run's work: the kept path, one trial, or one client.
struct Track {
    int client = none;
    /// Set for a trial only. The kept path runs through all stages.
    int stage = none;
    int trial = none;

    auto operator<=>(const Track&) const = default;
};

/// The metrics of a track, each with the number of its events.
using Metrics = std::map<std::string, std::int64_t>;

/// What each track of a run has stored.
std::map<Track, Metrics> tracksOf(const Database& database, RunId run);

/// Walks the points of one metric on one track, in order, holding one event at a time. Throws Error at damage.
class PointCursor {
public:
    PointCursor(const Database& database, RunId run, const Superseded& superseded, const Track& track,
                const Metrics::value_type& metric, ExportMeter& meter);

    [[nodiscard]] bool atEnd() const { return index_ == points_.size(); }
    [[nodiscard]] const Point& point() const { return points_[index_]; }
    [[nodiscard]] const Series& series() const { return series_; }
    void advance();

private:
    void loadNextEvent();

    const Database* database_;
    RunId run_;
    std::int64_t eventsLeft_;
    const Superseded* superseded_;
    ExportMeter* meter_;
    Statement rows_;
    Series series_;
    std::vector<Point> points_;
    std::size_t index_ = 0;
};

} // namespace paceline
