#pragma once

#include "learning/job/trainer.h"
#include "learning/steering/best_models.h"

namespace paceline {

/// Measures the kept model on the validation rows at intervals, keeps the best weights, and decides on stopping early.
class Validator {
public:
    Validator(const Experiment& experiment, std::shared_ptr<const Dataset> data, std::int64_t steps);

    [[nodiscard]] bool isDue(std::int64_t step) const;
    /// Whether a run that keeps one step at a time is due at `step`. It can be known ahead.
    [[nodiscard]] bool isMilestone(std::int64_t step) const;
    void evaluate(const Problem& model, const Position& at, EventSink& events);
    [[nodiscard]] double loss(const Problem& model, const FlatVector& weights) const;
    [[nodiscard]] bool hasRows() const { return !data_->validation.empty(); }
    /// The loss of the best answer that ignores the inputs. Nothing if that is never wrong.
    [[nodiscard]] std::optional<double> guessingLoss() const;
    [[nodiscard]] bool stoppedEarly() const { return stoppedEarly_; }

    /// Measures the delivered model on the validation and test rows, saves it and the best one, and returns it.
    FlatVector finish(const Trainer& trainer, const Position& at, const RunContext& context, Json& results) const;
    /// The model that would be delivered, and the best one.
    void save(const Problem& model, const Path& folder) const;
    void persist(const Archive& archive);

private:
    [[nodiscard]] std::vector<std::pair<std::string, double>> scores(const std::string& split,
                                                                     const Predictions& predictions) const;
    /// An earlier model, if a search delivers that instead of the last.
    [[nodiscard]] const BestModels::Candidate* earlierModel(const Problem& model) const;
    void write(const Problem& model, const FlatVector& delivered, const Path& folder) const;
    void considerStopping(std::int64_t step, EventSink& events);

    std::shared_ptr<const Dataset> data_;
    std::int64_t steps_;
    std::int64_t interval_;
    std::string metric_;
    bool monitorsTest_;
    std::int64_t patience_;
    double floor_;
    std::int64_t floorStep_;
    bool deliversBest_;

    std::int64_t lastStep_ = -1;
    BestModels models_;
    bool stoppedEarly_ = false;
};

} // namespace paceline
