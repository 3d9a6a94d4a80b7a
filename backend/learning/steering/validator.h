#pragma once

#include "data/prepare/dataset.h"
#include "learning/job/job.h"
#include "learning/models/problem.h"

#include <limits>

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
    [[nodiscard]] bool stoppedEarly() const { return stoppedEarly_; }

    /// Measures the final model on the validation and test rows, and saves it and the best one.
    void finish(const Problem& model, const Position& at, const RunContext& context, Json& results) const;
    /// The model as it is, and the best one.
    void save(const Problem& model, const Path& folder) const;
    void persist(const Archive& archive);

private:
    [[nodiscard]] std::vector<std::pair<std::string, double>> scores(const std::string& split,
                                                                     const Predictions& predictions) const;
    void considerStopping(std::int64_t step, EventSink& events);

    std::shared_ptr<const Dataset> data_;
    std::int64_t steps_;
    std::int64_t interval_;
    std::string metric_;
    bool monitorsTest_;
    std::int64_t patience_;
    double floor_;
    std::int64_t floorStep_;

    std::int64_t lastStep_ = -1;
    std::int64_t bestStep_ = 0;
    double bestScore_ = -std::numeric_limits<double>::infinity();
    SharedBytes bestWeights_;
    bool stoppedEarly_ = false;
};

} // namespace paceline
