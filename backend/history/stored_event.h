#pragma once

#include "history/database.h"
#include "history/run_record.h"

#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace paceline {

/// One row of a run's numbered stream; see docs/formats.md.
struct StoredEvent {
    EventNumber number = 0;
    /// points, record, log or rewind.
    std::string kind;
    /// For a record, `metric` holds its name.
    Series series;
    std::string data;

    static StoredEvent points(EventNumber number, const Series& series, std::span<const Point> points);
    static StoredEvent record(EventNumber number, const std::string& name, const Json& content);
    static StoredEvent logLine(EventNumber number, LogLevel level, const Text& text);
    static StoredEvent rewind(EventNumber number, EventNumber mark);
};

struct LogLine {
    /// Seconds since 1970, UTC.
    double time = 0;
    LogLevel level = LogLevel::Info;
    Text text;

    static LogLine decode(std::string_view data);
};

/// Selects what readEvent() needs. A WHERE clause follows.
inline const std::string selectEvents = "SELECT number, kind, name, stage, trial, client, data, checksum FROM events ";
/// A row of selectEvents. Throws Error if it is not as it was stored.
StoredEvent readEvent(const Database& database, const Statement& row, RunId run);
/// The CRC-32 of all its members, which is stored with it.
std::uint32_t checksumOf(const StoredEvent& event);
/// Throws Error unless both indexes of the events know all of the run's, for a damaged one would hide some.
/// Call it in a transaction. `pointEvents` saves time where the events of points were just counted by their series.
void checkEventIndexes(const Database& database, RunId run, std::optional<std::int64_t> pointEvents = {});
/// Says that a part of the run is damaged, and what to do.
Text damageIn(const Database& database, RunId run, const Text& part);
[[noreturn]] void refuseDamagedIndex(const Database& database, RunId run);

void storeEvents(const Database& database, RunId run, const std::vector<StoredEvent>& events);
/// Passes on the events after a number, in order and checked, for as long as `use` returns true.
void readEvents(const Database& database, RunId run, EventNumber after, const std::function<bool(StoredEvent)>& use);
void dropEventsAfter(const Database& database, RunId run, EventNumber last);
EventNumber lastEventNumber(const Database& database, RunId run);
/// The last event that is no log line.
EventNumber lastWorkNumber(const Database& database, RunId run);

/// The series in the four columns (name, stage, trial, client) that start at `column`.
Series readSeries(const Statement& row, int column);
/// A stage, trial or client as its column holds it.
std::optional<int> storedIndex(int index);

/// The events of a run that its rewinds have superseded.
class Superseded {
public:
    Superseded(const Database& database, RunId run);

    [[nodiscard]] bool contains(EventNumber number) const;
    /// The number of the newest rewind; 0 if there is none.
    [[nodiscard]] EventNumber lastRewind() const { return spans_.empty() ? 0 : spans_.front().second; }

private:
    /// (mark, rewind] of each rewind that still counts, newest first.
    std::vector<std::pair<EventNumber, EventNumber>> spans_;
};

} // namespace paceline
