#pragma once

#include "base/snapshot.h"
#include "experiment/experiment.h"
#include "methods/federated/local_model.h"
#include "transport/worker_pool.h"

namespace paceline {

struct TrialResult {
    /// NaN if the trial diverged.
    double score = 0;
    double validationLoss = 0;
    std::int64_t steps = 0;

    void persist(const Archive& archive) {
        archive.field("score", score);
        archive.field("validation_loss", validationLoss);
        archive.field("steps", steps);
    }
};

/// One evaluation: a client trains a fresh model with some settings. Every trial has the same starting weights and
/// the same draws, so that only the settings differ.
class TrialRun {
public:
    TrialRun(const Experiment& experiment, const Values& settings, const std::shared_ptr<const Federation>& federation,
             int client, const TaskHandler::Heartbeat& heartbeat);

    [[nodiscard]] const TrialResult& result() const { return result_; }
    [[nodiscard]] const LocalModel& model() const { return model_; }

private:
    Experiment experiment_;
    LocalModel model_;
    TrialResult result_;
};

} // namespace paceline
