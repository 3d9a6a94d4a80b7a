#include "history/stored_event.h"

#include "core/numbers.h"
#include "history/point_codec.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <chrono>

namespace paceline {
namespace {

constexpr std::array<std::string_view, 3> levelNames = {"info", "note", "failure"};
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

void storeEvents(const Database& database, RunId run, const std::vector<StoredEvent>& events) {
    Statement insert(database, "INSERT INTO events (run, number, kind, name, stage, trial, client, data) "
                               "VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    std::int64_t bytes = 0;
    for (const auto& [number, kind, series, data] : events) {
        bytes += std::ssize(data) + 2 * std::ssize(series.metric) + rowAndIndexBytes;
        insert
            .bind(run, number, kind, series.metric, storedIndex(series.stage), storedIndex(series.trial),
                  storedIndex(series.client), std::as_bytes(std::span(data)))
            .run();
    }
    database.run("UPDATE runs SET event_bytes = event_bytes + ? WHERE id = ?", bytes, run);
}

EventNumber lastEventNumber(const Database& database, RunId run) {
    return database.integer("SELECT max(number) FROM events WHERE run = ?", run);
}

Superseded::Superseded(const Database& database, RunId run) {
    Statement row = database.query("SELECT number, data FROM events WHERE run = ? AND kind = 'rewind' AND name = '' "
                                   "AND client IS NULL AND trial IS NULL ORDER BY number DESC",
                                   run);
    while (row.next()) {
        // A rewind that was itself superseded no longer counts.
        if (!contains(row.integer(0))) {
            spans_.emplace_back(parseInteger(row.bytes(1)).value_or(0), row.integer(0));
        }
    }
}

bool Superseded::contains(EventNumber number) const {
    return std::ranges::any_of(spans_,
                               [number](const auto& span) { return number > span.first && number <= span.second; });
}

} // namespace paceline
