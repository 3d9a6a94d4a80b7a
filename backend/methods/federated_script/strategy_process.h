#pragma once

#include "learning/job/trainer.h"

#include <nlohmann/json.hpp>

namespace paceline {

/// A request to the algorithm's file, or its answer. strategy.py in the Python package says what each holds.
struct StrategyMessage {
    Json fields;
    /// Raw bytes. A null one is empty.
    std::vector<SharedBytes> blobs;
};

/// The Python that runs a user's federated algorithm. No call waits for more than a moment, so a run can be paused or
/// stopped whatever that does. What it prints goes into the log. If it raises an exception or ends, a call throws
/// Error.
class StrategyProcess {
public:
    /// `layout` is that of the built-in model, if there is one.
    StrategyProcess(const Experiment& experiment, const RunContext& context, bool isNew,
                    const Layout* layout = nullptr);
    ~StrategyProcess();

    /// Whether the file has been imported. Nothing else may be asked before.
    bool isStarted();
    [[nodiscard]] bool defines(const std::string& function) const;
    /// Sends the request unless one is under way, and returns its answer once that has come.
    std::optional<StrategyMessage> ask(const std::function<StrategyMessage()>& makeRequest);

    void setPaused(bool isPaused);
    [[nodiscard]] ProcessUsage usage() const;
    /// Gives it a moment to end by itself, and logs the last that it has printed.
    void close();

private:
    class Link;
    std::unique_ptr<Link> link_;
    /// The first request, and the answer to it.
    Json opening_;
    std::optional<Json> functions_;
};

/// The numbers of a JSON object, where null is NaN.
std::vector<Measurement> measurementsIn(const Json& numbers, const std::string& prefix = "", int client = none);
/// Brings `lastValues`, the text of a JSON object, up to the metrics of an answer, and returns those.
std::vector<Measurement> takeServerMetrics(const StrategyMessage& answer, std::string& lastValues);
/// Each client's part in the new weights: as the algorithm tells it, or else by their `rows`.
std::map<int, double> sharesIn(const StrategyMessage& answer, std::map<int, double> rows);

} // namespace paceline
