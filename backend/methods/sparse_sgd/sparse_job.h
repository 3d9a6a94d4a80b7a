#pragma once

#include "learning/job/dataset_job.h"
#include "methods/sparse_sgd/objective.h"
#include "methods/sparse_sgd/optimum.h"
#include "methods/sparse_sgd/trainer.h"

namespace paceline {

/// The method sparse-sgd. docs/sparse-sgd.md lists its metrics, records and results.
class SparseJob final : public DatasetJob {
public:
    SparseJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data);

    bool advance(RunContext& context) override;
    void persist(const Archive& archive) override;
    [[nodiscard]] Progress progress() const override;
    Json finish(RunContext& context) override;
    [[nodiscard]] Json resultsSoFar() const override;
    void saveWeightsSoFar(const RunContext& context) override;

private:
    void describeProblem(EventSink& events) const;
    void seekOptimum(RunContext& context);
    [[nodiscard]] std::int64_t nextMeasurement() const;
    void measure(const RunContext& context);
    /// Adds NAME_loss and NAME_accuracy of rows that were not trained on, if there are any, as points and results.
    void scoreHeldOut(const std::string& name, const sparse::Examples& rows, const RunContext& context,
                      Json& results) const;
    [[nodiscard]] Position position(const RunContext& context) const;

    [[nodiscard]] bool isSolving() const { return findsOptimum_ && optimum_.passes == 0; }
    [[nodiscard]] bool hasReachedTarget() const { return measuredStep_ >= 0 && target_ && fit_.objective <= *target_; }
    [[nodiscard]] bool isDone() const { return measuredStep_ == settings_.steps() || hasReachedTarget(); }

    sparse::Settings settings_;
    std::optional<double> target_;
    std::int64_t measurementsPerEpoch_;
    bool findsOptimum_;

    std::vector<std::string> classNames_;
    std::vector<float> pixelMean_;
    sparse::Examples train_;
    sparse::Examples validation_;
    sparse::Examples test_;
    sparse::Trainer trainer_;
    /// Not saved: a run that stops while solving starts that again.
    std::optional<sparse::OptimumSolver> solver_;

    bool described_ = false;
    sparse::Optimum optimum_;
    std::int64_t measuredStep_ = -1;
    sparse::Fit fit_;
    double stepSeconds_ = 0;
};

} // namespace paceline
