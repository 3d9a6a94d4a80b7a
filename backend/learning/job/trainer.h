#pragma once

#include "learning/job/job.h"
#include "learning/models/problem.h"

#include <functional>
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
    /// False where `loss` only stands in for a training loss that may not be stored.
    bool hasTrainingLoss = true;
};

struct PlannedStep {
    double rate = 0;
    /// Whether the model will be looked at after it.
    bool isWatched = false;
};

/// The steps that will be asked for in a row, unless one diverges or the run stops early.
struct StepPlan {
    /// The number of the first step that is not yet decided.
    std::int64_t end = 0;
    std::function<PlannedStep(std::int64_t step)> plan;
};

/// The cost of steps that were computed ahead and never reported.
struct DiscardedWork {
    std::int64_t steps = 0;
    std::int64_t bytesUp = 0;
    std::int64_t bytesDown = 0;
};

/// A way to train one model that a schedule or a rate search can steer. Its step may be a batch or a whole round.
class Trainer {
public:
    virtual ~Trainer() = default;

    /// Works on the step that follows `step` earlier ones. The number alone decides its random draws.
    /// A long step returns nothing every so often, and is then asked for again.
    virtual std::optional<StepReport> advance(std::int64_t step, double rate) = 0;
    /// Comes before each advance(), for a trainer that works ahead of it.
    virtual void expect(std::int64_t /*step*/, const StepPlan& /*stepPlan*/) {}
    /// Gives up the work done ahead, before a rewind or the end.
    virtual DiscardedWork abandon() { return {}; }
    /// The state after the last whole step.
    virtual void persist(const Archive& archive) = 0;
    /// What only grows, such as the privacy that has been spent. No rewind restores it.
    virtual void persistCosts(const Archive& /*archive*/) {}
    /// Why it may take no further step, or an empty text.
    [[nodiscard]] virtual Text whyExhausted() const { return {}; }
    /// What may explain a model that is no better than guessing, if the rate is not the likeliest cause.
    [[nodiscard]] virtual Text whyPoor() const { return {}; }
    /// Holds the current weights, at least after a watched step.
    [[nodiscard]] virtual const Problem& model() const = 0;

    /// Sends what the method's view needs to know before the first step.
    virtual void introduce(EventSink& /*events*/) const {}
    /// Comes before the first step in each process, and after any checkpoint has been restored.
    virtual void open(const RunContext& /*context*/) {}
    virtual void addResults(Json& /*results*/) const {}
    /// Comes after the last step, for results that need the `delivered` weights.
    virtual void conclude(const FlatVector& /*delivered*/, const Position& /*at*/, const RunContext& /*context*/,
                          Json& /*results*/) {}
};

} // namespace paceline
