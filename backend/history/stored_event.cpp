#include "history/stored_event.h"

#include "base/numbers.h"
#include "base/safe_text.h"
#include "base/spelling.h"
#include "history/point_codec.h"

#include <libdeflate.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <chrono>

namespace paceline {
namespace {

constexpr std::array<std::string_view, 4> levelNames = {"info", "note", "failure", "output"};
constexpr std::int64_t rowAndIndexBytes = 64;

} // namespace

StoredEvent StoredEvent::points(EventNumber number, const Series& series, std::span<const Point> points) {
    return {number, "points", series, encodePoints(points)};
}

StoredEvent StoredEvent::record(EventNumber number, const std::string& name, const Json& content) {
    return {number, "record", {name}, toString(content)};
}

StoredEvent StoredEvent::logLine(EventNumber number, LogLevel level, const Text& text) {
    Json line;
    line["time"] = std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
    line["level"] = levelNames.at(static_cast<std::size_t>(level));
    line["text"] = text.toJson();
    return {number, "log", {}, toString(line)};
}

StoredEvent StoredEvent::rewind(EventNumber number, EventNumber mark) {
    return {number, "rewind", {}, std::to_string(mark)};
}

LogLine LogLine::decode(std::string_view data) {
    const Json line = Json::parse(data);
    const auto* level = std::ranges::find(levelNames, line.at("level").get<std::string>());
    return {line.at("time").get<double>(),
            level == levelNames.end() ? LogLevel::Info : static_cast<LogLevel>(level - levelNames.begin()),
            Text::fromJson(line.at("text"))};
}

std::optional<int> storedIndex(int index) {
    return index == none ? std::nullopt : std::optional(index);
}

Series readSeries(const Statement& row, int column) {
    const auto index = [&row](int at) { return row.isNull(at) ? none : static_cast<int>(row.integer(at)); };
    return {row.text(column), index(column + 1), index(column + 2), index(column + 3)};
}

std::uint32_t checksumOf(const StoredEvent& event) {
    const Series& series = event.series;
    const std::array<std::int64_t, 5> numbers = {event.number, series.stage, series.trial, series.client,
                                                 std::ssize(series.metric)};
    // The same CRC-32 as zlib's, several times as fast.
    std::uint32_t crc = libdeflate_crc32(0, numbers.data(), sizeof numbers);
    for (const std::string* part : {&event.kind, &series.metric, &event.data}) {
        crc = libdeflate_crc32(crc, part->data(), part->size());
    }
    return crc;
}

Text damageIn(const Database& database, RunId run, const Text& part) {
    return Text::tr("Run %1 is damaged in “%2”: %3. Delete it for ever, and import it from a backup if you have one.")
        .arg(run)
        .arg(database.file().string())
        .arg(part);
}

StoredEvent readEvent(const Database& database, const Statement& row, RunId run) {
    StoredEvent event{row.integer(0), row.text(1), readSeries(row, 2), row.text(6)};
    // A run that was under way during an upgrade goes on storing events without a checksum.
    if (!row.isNull(7) && row.integer(7) != checksumOf(event)) {
        const Text name =
            Text::plain(typedText(abbreviated(event.series.metric.empty() ? event.kind : event.series.metric)));
        throw Error(damageIn(database, run, Text::tr("event %1, of %2").arg(event.number).arg(name)));
    }
    return event;
}

void refuseDamagedIndex(const Database& database, RunId run) {
    throw Error(damageIn(database, run, Text::tr("the index of its events")));
}

void checkEventIndexes(const Database& database, RunId run, std::optional<std::int64_t> pointEvents) {
    const auto count = [&](const std::string& index, const std::string& condition) {
        return database.integer("SELECT count(*) FROM events INDEXED BY " + index + " WHERE run = ?" + condition, run);
    };
    // Ranges of the index, as its readers ask for them. A condition with OR would be tested on every row.
    const std::int64_t bySeries =
        (pointEvents ? *pointEvents : count("events_by_series", " AND kind = 'points'")) +
        count("events_by_series", " AND kind = 'record'") +
        count("events_by_series", " AND kind IN ('log', 'rewind') AND name = '' AND client IS NULL AND trial IS NULL");
    if (bySeries != count("sqlite_autoindex_events_1", "")) {
        refuseDamagedIndex(database, run);
    }
}

void storeEvents(const Database& database, RunId run, const std::vector<StoredEvent>& events) {
    Statement insert(database, "INSERT INTO events (run, number, kind, name, stage, trial, client, data, checksum) "
                               "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    std::int64_t bytes = 0;
    for (const StoredEvent& event : events) {
        const auto& [number, kind, series, data] = event;
        bytes += std::ssize(data) + 2 * std::ssize(series.metric) + rowAndIndexBytes;
        insert
            .bind(run, number, kind, series.metric, storedIndex(series.stage), storedIndex(series.trial),
                  storedIndex(series.client), std::as_bytes(std::span(data)), std::int64_t{checksumOf(event)})
            .run();
    }
    database.run("UPDATE runs SET event_bytes = event_bytes + ? WHERE id = ?", bytes, run);
}

void readEvents(const Database& database, RunId run, EventNumber after, const std::function<bool(StoredEvent)>& use) {
    Statement row = database.query(selectEvents + "WHERE run = ? AND number > ? ORDER BY number", run, after);
    while (row.next() && use(readEvent(database, row, run))) {
    }
}

void dropEventsAfter(const Database& database, RunId run, EventNumber last) {
    database.run("DELETE FROM events WHERE run = ? AND number > ?", run, last);
}

EventNumber lastEventNumber(const Database& database, RunId run) {
    return database.integer("SELECT max(number) FROM events WHERE run = ?", run);
}

EventNumber lastWorkNumber(const Database& database, RunId run) {
    return database.integer("SELECT number FROM events WHERE run = ? AND kind != 'log' ORDER BY number DESC", run);
}

Superseded::Superseded(const Database& database, RunId run) {
    Statement row = database.query(selectEvents + "WHERE run = ? AND kind = 'rewind' AND name = '' "
                                                  "AND client IS NULL AND trial IS NULL ORDER BY number DESC",
                                   run);
    while (row.next()) {
        // A rewind that was itself superseded no longer counts.
        if (const StoredEvent rewind = readEvent(database, row, run); !contains(rewind.number)) {
            spans_.emplace_back(parseInteger(rewind.data).value_or(0), rewind.number);
        }
    }
}

bool Superseded::contains(EventNumber number) const {
    return std::ranges::any_of(spans_,
                               [number](const auto& span) { return number > span.first && number <= span.second; });
}

} // namespace paceline
