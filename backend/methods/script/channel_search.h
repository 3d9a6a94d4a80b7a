#pragma once

#include "learning/search/script_search.h"
#include "methods/script/metric_book.h"

namespace paceline::script {

/// The rate search of a script that has a run of its own. It hands out the coming rates, and takes losses in blocks, so
/// that the script need not wait. It takes back by step, not by mark, as the script's own points come in between.
class ChannelSearch final : private EventSink {
public:
    /// `request` has the settings, and perhaps a saved state. Throws InputError.
    ChannelSearch(const Json& request, RunContext& context, MetricBook& book, bool replacesEarlier);

    /// What the script is to do next.
    Json order();
    /// Takes a block of losses, at `start` seconds of the run plus their own.
    Json takeLosses(const Json& losses, double start);
    [[nodiscard]] std::string save();

    [[nodiscard]] Progress progress() const { return search_.progress(); }
    [[nodiscard]] Json counts() const;
    [[nodiscard]] bool hasBegun() const { return hasBegun_; }

private:
    void add(const Series& series, const Point& point) override;
    void record(const std::string& name, const Json& content) override;
    void log(LogLevel level, const Text& text) override;
    EventNumber mark() override { return 0; }
    void rewind(EventNumber mark) override;

    void persist(const Archive& archive);
    void begin();

    RunContext& context_;
    MetricBook& book_;
    Stopwatch clock_;
    ScriptSearch search_;
    /// The number of retreats. A block from before the last one is of steps that are taken back.
    std::int64_t epoch_ = 0;
    bool awaitsScriptsRetreat_ = false;
    std::int64_t records_ = 0;

    /// Until the first step, a saved state may still take this one's place, so nothing is stored or taken back.
    bool hasBegun_ = false;
    bool replacesEarlier_;
    std::int64_t savedRecords_ = 0;
    std::vector<std::function<void()>> early_;
};

} // namespace paceline::script
