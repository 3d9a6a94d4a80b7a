#pragma once

#include "base/events.h"

#include <mutex>
#include <vector>

namespace paceline::test {

/// Keeps a run's events in memory, with rewinds applied.
class MemorySink final : public EventSink {
public:
    void add(const Series& series, const Point& point) override;
    void record(const std::string& name, const Json& content) override;
    void log(LogLevel level, const Text& text) override;
    EventNumber mark() override;
    void rewind(EventNumber mark) override;

    /// Of every stage and trial; of one client, or of none.
    [[nodiscard]] std::vector<Point> points(const std::string& metric, int client = none) const;
    [[nodiscard]] std::vector<double> values(const std::string& metric, int client = none) const;
    /// A JSON array of the records called `name`.
    [[nodiscard]] Json records(const std::string& name) const;
    /// The log, a line each.
    [[nodiscard]] const std::string& logText() const { return log_; }

private:
    struct Event {
        Series series;
        Point point;
        std::string record;
    };

    std::mutex mutex_;
    std::vector<Event> events_;
    std::string log_;
};

} // namespace paceline::test
