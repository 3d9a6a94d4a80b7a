#pragma once

#include "history/history.h"
#include "history/stored_event.h"

#include <vector>

namespace paceline {

struct PointChunk {
    Series series;
    std::vector<Point> points;
};

struct Record {
    std::string name;
    /// JSON text.
    std::string content;
};

struct EventBatch {
    /// The run was rewound: forget all that was read before, for this batch starts from the beginning.
    bool restarted = false;
    /// There are further events to read now.
    bool more = false;
    std::vector<PointChunk> chunks;
    std::vector<Record> records;
    std::vector<LogLine> log;
};

/// Follows a run's events, live or finished, in order and without those that were superseded.
class EventReader {
public:
    explicit EventReader(RunId run) : run_(run) {}

    /// What came since the last call, up to about `maxPoints` points.
    EventBatch next(const History& history, std::size_t maxPoints = 250'000);

private:
    RunId run_;
    EventNumber last_ = 0;
    EventNumber lastRewind_ = 0;
};

/// The log lines of a run after event `last`, which is moved on.
std::vector<LogLine> readLog(const History& history, RunId run, EventNumber& last);

} // namespace paceline
