#pragma once

#include "core/events.h"
#include "models/problem.h"

#include <optional>

namespace paceline {

struct Measurement {
    std::string metric;
    double value = 0;
    int client = none;
};

struct StepReport {
    /// Empty if nobody trained, as when every client of a round drops out.
    std::optional<double> loss;
    std::int64_t bytesUp = 0;
    std::int64_t bytesDown = 0;
    /// Stored if the step is kept.
    std::vector<Measurement> measurements;
    std::vector<Text> notes;
};

/// A way to train one model that a schedule or a rate search can steer. Its step may be a batch or a whole round.
class Trainer {
public:
    virtual ~Trainer() = default;

    /// Works on the step that follows `step` earlier ones. The number alone decides its random draws.
    /// A long step returns nothing every so often, and is then asked for again.
    virtual std::optional<StepReport> advance(std::int64_t step, double rate) = 0;
    /// The state after the last whole step.
    virtual void persist(Archive archive) = 0;
    /// Holds the current weights.
    [[nodiscard]] virtual const Problem& model() const = 0;

    /// Sends what the method's view needs to know before the first step.
    virtual void introduce(EventSink& /*events*/) const {}
    virtual void addResults(Json& /*results*/) const {}
};

} // namespace paceline
