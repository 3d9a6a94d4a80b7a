#pragma once

#include "learning/search/forecast.h"
#include "learning/search/rate_search.h"

namespace paceline {

/// AutoLRS's part of the [schedule] table, and the stages that follow from it. The schema explains each value.
struct AutoLrsSettings {
    /// The stages lie between the kept steps `from` and `to`.
    AutoLrsSettings(const Experiment& experiment, std::int64_t from, std::int64_t to);

    /// Of stage `number`, which starts after `step` kept steps.
    [[nodiscard]] std::int64_t stageLength(int number, std::int64_t step) const;
    [[nodiscard]] std::int64_t trialSteps(std::int64_t length) const;
    [[nodiscard]] int trialCount(int number) const { return number == 1 ? trials : laterTrials; }
    [[nodiscard]] Scoring scoring(int number) const;
    /// The steps of the trials that are not kept, from stage `number` on, which starts after `step` kept steps.
    [[nodiscard]] std::int64_t lostSteps(int number, std::int64_t step, bool keepsWinner) const;

    std::uint64_t seed;
    std::int64_t start;
    std::int64_t end;
    std::int64_t firstStageSteps;
    int growingStages;
    int trials;
    int laterTrials;
    double trialFraction;
    std::int64_t minTrialSteps;
    double kappa;
    int trainingLossStages;
    int trialEvaluations;
    OutlierFilter outliers;
};

} // namespace paceline
