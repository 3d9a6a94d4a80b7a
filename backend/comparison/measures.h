#pragma once

#include "comparison/main_results.h"
#include "history/history.h"

#include <functional>

namespace paceline {

struct MeanAndSpread {
    double mean = 0;
    /// The sample's standard deviation, from two values on.
    std::optional<double> deviation;

    /// Of at least one value.
    static MeanAndSpread of(const std::vector<double>& values);
};

/// A number that a finished run may have.
struct Measure {
    std::string key;
    Text title;
    Quantity quantity;
    std::function<std::optional<double>(const RunRecord&)> read;
};

/// Of one of the results. If `study` goes by it, it has the study's goal.
Measure measureOfResult(const std::string& key, const RunRecord& example, const Experiment& study = {});

/// A value for a metric's curve to reach.
struct Target {
    std::string metric;
    /// Whether it is reached from below.
    bool isFloor = true;
    double value = 0;

    /// Reads "validation_accuracy >= 80%" or "val/loss <= 0.3". Throws InputError.
    static Target parse(std::string_view text);

    bool operator==(const Target&) const = default;
};

struct Arrival {
    Position at;
    std::optional<double> simulatedSeconds;
};

/// Where each run's first point at the target is. A run that never gets there is left out.
using Arrivals = std::map<RunId, Arrival>;
Arrivals arrivalsAt(const Target& target, const History& history, const std::vector<RunId>& runs);

/// What can be counted on the way to a target: steps, total_steps, bytes, seconds and simulated_seconds.
const Strings& costKeys();
Text labelOfCost(const std::string& key, bool countsRounds);

/// Of one of the costKeys().
Measure measureOfCost(const std::string& key, const Target& target, Arrivals arrivals, const RunRecord& example);

} // namespace paceline
