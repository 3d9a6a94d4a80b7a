#pragma once

#include "base/stopwatch.h"
#include "history/recorder.h"
#include "learning/search/rate_search.h"
#include "service/connection.h"

namespace paceline::service {

/// Thrown when the run is asked to stop, or the service to end.
struct StopRequested : std::exception {};

/// The run of one outside training job: its connections, its search, and what the history is told of them.
class ScriptRun {
public:
    /// The first of `ranks` leads.
    ScriptRun(History& history, RunId id, const Experiment& experiment, std::vector<Connection>& ranks,
              const std::atomic<bool>& interrupted);

    /// Takes what a rank has sent. Returns its loss once it has sent one.
    using Taker = std::function<std::optional<double>(std::size_t rank, Connection& connection)>;
    /// Waits for a loss from every rank, and gives their mean. Nothing if they all hang up instead.
    /// Throws Error if only some do, or a connection breaks.
    std::optional<double> gatherLoss(const Taker& take);
    /// To every rank. It waits while the run is paused.
    void reply(std::string_view text);

    /// Closes the connections of all ranks but the first.
    void dismissFollowers() { ranks_.erase(ranks_.begin() + 1, ranks_.end()); }

    [[nodiscard]] RunId id() const { return id_; }
    [[nodiscard]] const RateSearch& search() const { return search_; }
    /// The search's next order, with a rate that rounding has not taken out of its range.
    [[nodiscard]] Order order() const;
    /// Records the order as carried out, with the loss that it asked for, and goes on to the next.
    void carryOut(double loss = 0);

    /// Steps that a script takes although the search has not asked for them.
    void addKeptStep(double loss, double rate);
    void addTrialStep(double loss);
    /// At the last step. In a trial, it is stored only if that trial's steps are kept.
    void addMetric(const std::string& name, double value);

    void log(const Text& text) { recorder_.log(LogLevel::Info, text); }
    /// Writes everything, with the results.
    void close(bool isComplete);

private:
    struct HeldPoint {
        std::string metric;
        Point point;
    };

    void heedRequests();
    [[nodiscard]] Position position(std::int64_t step) const { return {step, totalSteps_, clock_.seconds()}; }
    [[nodiscard]] int stageNumber() const;
    [[nodiscard]] Series trialSeries(const char* metric) const;
    void keep(const std::string& metric, const Point& point, int stage = none);
    void recordTrialStep(double loss, double rate);
    void adoptLeader();

    History& history_;
    RunId id_;
    std::vector<Connection>& ranks_;
    const std::atomic<bool>& interrupted_;
    Recorder recorder_;
    RateSearch search_;
    Stopwatch clock_;
    double nextReport_ = 0;

    std::int64_t totalSteps_ = 0;
    /// Kept steps that the search does not know of.
    std::int64_t spareSteps_ = 0;
    Position trialEnd_;
    /// The last event that a retreat leaves standing.
    EventNumber stageMark_ = 0;
    std::vector<HeldPoint> trialPoints_;
    std::vector<HeldPoint> leaderPoints_;
    std::map<std::string, double> lastValues_;
};

} // namespace paceline::service
