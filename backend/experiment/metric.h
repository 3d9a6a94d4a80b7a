#pragma once

#include "base/text.h"

namespace paceline {

/// What a number counts, which decides how it is shown.
enum class Unit { Plain, Count, Percent, Seconds, ByteCount };

/// Which way is better.
enum class Goal { None, Min, Max };

/// What metrics of one kind share, such as all losses: their axis.
struct Quantity {
    /// Empty where the metric's own title says it.
    Text title;
    Unit unit = Unit::Plain;
    Goal goal = Goal::None;
    bool isLogarithmic = false;
    bool startsAtZero = false;

    static Quantity loss();
    static Quantity accuracy();
    static Quantity bytes();
    static Quantity seconds();
    static Quantity countOf(const Text& things);
};

/// A number that a run measures: a series of points, a result, or both.
struct Metric {
    std::string name;
    /// Where it is left out, the name stands in.
    Text title;
    Quantity quantity;
    /// Each point is of one batch, so that a chart smooths them.
    bool isNoisy = false;

    /// Takes the goal from a run's `metric` record, {"name", "goal": "min" | "max"}, if that is one of this metric.
    bool adopt(std::string_view record);
};

/// From the registry: those that any run may have, and each method's own. A result TABLE.KEY that is not declared goes
/// by “TABLE.”. Any other metric is plain, and has no goal.
Metric metricNamed(std::string_view name);

} // namespace paceline
