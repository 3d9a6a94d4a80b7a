#pragma once

#include "experiment/experiment.h"
#include "learning/search/forecast.h"

#include <cstdint>

namespace paceline {

enum class Scoring : int { Average, TrainingForecast, ValidationForecast };

/// The [schedule] table of a rate search, and the stages that follow from it. The schema explains each value.
struct SearchSettings {
    /// `steps` is the budget of kept steps.
    SearchSettings(const Experiment& experiment, std::int64_t steps);

    /// The kept step at which the last stage ends.
    [[nodiscard]] std::int64_t cooldownStart() const;
    /// Of stage `number`, which starts after `step` kept steps.
    [[nodiscard]] std::int64_t stageLength(int number, std::int64_t step) const;
    [[nodiscard]] std::int64_t trialSteps(std::int64_t length) const;
    [[nodiscard]] int trialCount(int number) const;
    /// With a tolerance, not in the first stage: a high rate on fresh weights may win a trial and do lasting harm.
    [[nodiscard]] bool keepsWinner(int number) const { return keepWinner && (number > 1 || tolerance == 0); }
    [[nodiscard]] Scoring scoring(int number) const;
    /// The steps still to compute, trials included, when stage `number` is about to start after `step` kept steps.
    [[nodiscard]] std::int64_t stepsFrom(int number, std::int64_t step) const;

    std::uint64_t seed;
    std::int64_t budget;
    std::int64_t warmup;
    RealKey warmupRateKey;
    double warmupRate;
    double minRate;
    double maxRate;
    std::int64_t firstStageSteps;
    int growingStages;
    int trials;
    int laterTrials;
    double reach;
    bool fitsTrials;
    double trialFraction;
    std::int64_t minTrialSteps;
    bool keepWinner;
    double cooldown;
    double kappa;
    bool forecasts;
    double averageFraction;
    double tolerance;
    int trainingLossStages;
    int trialEvaluations;
    OutlierFilter outliers;

private:
    void fitTrials();
    /// Sums `stepsOfTrial(stage length)` over the trials that are not kept, from stage `number` at `step` on.
    template <typename Steps>
    [[nodiscard]] std::int64_t spentOnTrials(int number, std::int64_t step, Steps stepsOfTrial) const;
};

} // namespace paceline
