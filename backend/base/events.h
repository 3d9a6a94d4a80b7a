#pragma once

#include "base/json.h"
#include "base/text.h"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace paceline {

using EventNumber = std::int64_t;

/// Marks a stage, trial or client that does not apply.
constexpr int none = -1;

/// What a point measures. Stages and trials count from 1, clients from 0.
struct Series {
    std::string metric;
    int stage = none;
    int trial = none;
    int client = none;

    auto operator<=>(const Series&) const = default;
};

/// How far a run has come, by each measure that a chart offers as its x axis.
struct Position {
    std::int64_t step = 0;       ///< Kept steps. A trial counts on from the start of its stage, so steps repeat.
    std::int64_t totalSteps = 0; ///< All steps computed, trials included.
    double seconds = 0;          ///< Training time. Stored to the microsecond.
    std::int64_t bytes = 0;      ///< Traffic in both directions.
};

struct Point {
    Position at;
    double value = 0;
};

enum class LogLevel { Info, Note, Failure, Output };

struct Progress {
    double fraction = 0;
    std::optional<double> secondsLeft;
    Text activity;
};

/// Where a run sends what it has to tell. Any thread may call it.
class EventSink {
public:
    virtual ~EventSink() = default;

    virtual void add(const Series& series, const Point& point) = 0;
    /// Anything for a method's view that is no point, such as a stage's plan. See docs/formats.md.
    virtual void record(const std::string& name, const Json& content) = 0;
    virtual void log(LogLevel level, const Text& text) = 0;

    /// The number of the newest event.
    virtual EventNumber mark() = 0;
    /// Supersedes the points and records that came after `mark`. Log lines stay.
    virtual void rewind(EventNumber mark) = 0;
};

} // namespace paceline
