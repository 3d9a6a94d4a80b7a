#include "tests/support/memory_sink.h"

#include <nlohmann/json.hpp>

namespace paceline::test {

void MemorySink::add(const Series& series, const Point& point) {
    const std::scoped_lock lock(mutex_);
    events_.push_back({series, point, ""});
}

void MemorySink::record(const std::string& name, const Json& content) {
    const std::scoped_lock lock(mutex_);
    events_.push_back({{name}, {}, toString(content)});
}

void MemorySink::log(LogLevel /*level*/, const Text& text) {
    const std::scoped_lock lock(mutex_);
    log_ += text.str() + "\n";
}

EventNumber MemorySink::mark() {
    const std::scoped_lock lock(mutex_);
    return std::ssize(events_);
}

void MemorySink::rewind(EventNumber mark) {
    const std::scoped_lock lock(mutex_);
    events_.resize(mark);
}

std::vector<Point> MemorySink::points(const std::string& metric, int client) const {
    std::vector<Point> result;
    for (const Event& event : events_) {
        if (event.record.empty() && event.series.metric == metric && event.series.client == client) {
            result.push_back(event.point);
        }
    }
    return result;
}

std::vector<double> MemorySink::values(const std::string& metric, int client) const {
    std::vector<double> result;
    for (const Point& point : points(metric, client)) {
        result.push_back(point.value);
    }
    return result;
}

Json MemorySink::records(const std::string& name) const {
    Json result = Json::array();
    for (const Event& event : events_) {
        if (!event.record.empty() && event.series.metric == name) {
            result.push_back(Json::parse(event.record));
        }
    }
    return result;
}

} // namespace paceline::test
