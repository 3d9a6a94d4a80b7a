#pragma once

#include "learning/job/job.h"
#include "learning/job/trainer.h"
#include "learning/steering/validator.h"

namespace paceline {

/// A step that was computed, and may or may not be kept.
struct TakenStep {
    Position at;
    std::optional<double> loss;
    /// With `train_loss` and `lr`.
    std::vector<Measurement> measurements;
};

/// A trainer with its books: which steps count, what all steps have cost, and how good the kept model is.
class KeptSteps {
public:
    KeptSteps(const Experiment& experiment, std::shared_ptr<const Dataset> data, std::unique_ptr<Trainer> trainer);

    [[nodiscard]] std::int64_t budget() const { return budget_; }
    [[nodiscard]] std::int64_t keptSteps() const { return kept_; }
    [[nodiscard]] std::int64_t totalSteps() const { return total_; }
    [[nodiscard]] bool isComplete() const { return kept_ == budget_ || validator_.stoppedEarly() || isCutShort_; }
    /// Whether the trainer has refused a step, which may have been a trial's.
    [[nodiscard]] bool isCutShort() const { return isCutShort_; }
    [[nodiscard]] const Problem& model() const { return trainer_->model(); }
    [[nodiscard]] double validationLoss(const FlatVector& weights) const { return validator_.loss(model(), weights); }
    [[nodiscard]] bool validates() const { return validator_.hasRows(); }
    [[nodiscard]] std::optional<double> guessingLoss() const { return validator_.guessingLoss(); }
    [[nodiscard]] Position position(const RunContext& context) const;

    /// Comes before the first step in each process.
    void open(const RunContext& context) { trainer_->open(context); }
    /// Introduces the run and measures the untrained model.
    void begin(RunContext& context);
    /// Computes the step that lies `ahead` steps past the kept ones. Nothing, if it needs more time.
    std::optional<TakenStep> takeStep(std::int64_t ahead, const StepPlan& stepPlan, RunContext& context);
    /// Stores the points of a step and counts it as kept.
    void keep(const TakenStep& step, int stage, RunContext& context);
    /// Counts `steps` as kept, whose points the caller has stored.
    void keepStored(std::int64_t steps, RunContext& context);

    /// All that a search rewinds. The cost of the steps is no part of it: they were computed all the same.
    /// It must be fetched from the device before it is stored.
    Snapshot snapshot();
    void rewindTo(const Snapshot& snapshot);
    void persist(const Archive& archive);

    [[nodiscard]] Json counts() const;
    void saveWeights(const Path& folder) const { validator_.save(model(), folder); }
    Json finish(RunContext& context);

private:
    void persistRewindable(const Archive& archive);
    void abandonWorkAhead();

    std::int64_t budget_;
    std::unique_ptr<Trainer> trainer_;
    Validator validator_;
    std::int64_t kept_ = 0;
    std::int64_t total_ = 0;
    std::int64_t bytesUp_ = 0;
    std::int64_t bytesDown_ = 0;
    bool isCutShort_ = false;
};

} // namespace paceline
