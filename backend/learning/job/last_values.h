#pragma once

#include "base/events.h"

#include <map>

namespace paceline {

/// Passes a script's events on, and remembers each metric's last value, as those are its results.
class LastValues final : public EventSink {
public:
    explicit LastValues(EventSink& events) : events_(events) {}

    void add(const Series& series, const Point& point) override {
        if (series.trial == none) {
            values[series.metric] = point.value;
        }
        // Only the search's own curves are drawn by stage.
        const bool hasStages = series.trial != none || series.metric == "train_loss" || series.metric == "lr";
        events_.add(hasStages ? series : Series{series.metric}, point);
    }
    void record(const std::string& name, const Json& content) override { events_.record(name, content); }
    void log(LogLevel level, const Text& text) override { events_.log(level, text); }
    EventNumber mark() override { return events_.mark(); }
    void rewind(EventNumber mark) override { events_.rewind(mark); }

    std::map<std::string, double> values;

private:
    EventSink& events_;
};

} // namespace paceline
