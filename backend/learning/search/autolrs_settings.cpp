#include "learning/search/autolrs_settings.h"

#include <algorithm>
#include <cmath>

namespace paceline {

AutoLrsSettings::AutoLrsSettings(const Experiment& experiment, std::int64_t from, std::int64_t to)
    : seed(experiment[keys::seed]), start(from), end(to), firstStageSteps(experiment[keys::schedule::stageSteps]),
      growingStages(experiment[keys::schedule::stages]), trials(experiment[keys::schedule::trials]),
      laterTrials(experiment[keys::schedule::laterTrials]), trialFraction(experiment[keys::schedule::trialFraction]),
      minTrialSteps(experiment[keys::schedule::minTrialSteps]), kappa(experiment[keys::schedule::kappa]),
      trainingLossStages(experiment[keys::schedule::trainingLossStages]),
      trialEvaluations(experiment[keys::schedule::trialEvaluations]),
      outliers{static_cast<int>(experiment[keys::schedule::outlierPasses]),
               experiment[keys::schedule::outlierFraction]} {
    if (outliers.fraction == 0) {
        outliers.passes = 0;
    }
}

std::int64_t AutoLrsSettings::stageLength(int number, std::int64_t step) const {
    const std::int64_t left = end - step;
    if (firstStageSteps > 0) {
        return std::min(firstStageSteps << (std::min(number, growingStages) - 1), left);
    }
    // As many doubling stages as leave the first one room for two trials' worth of steps.
    const auto shares = [](int stages) { return (std::int64_t{1} << stages) - 1; };
    int stages = growingStages;
    while (stages > 1 && (end - start) / shares(stages) < 2 * minTrialSteps) {
        --stages;
    }
    return number >= stages ? left : (end - start) / shares(stages) << (number - 1);
}

std::int64_t AutoLrsSettings::trialSteps(std::int64_t length) const {
    const std::int64_t share = std::llround(trialFraction * static_cast<double>(length));
    return std::min(std::max(share, minTrialSteps), length);
}

Scoring AutoLrsSettings::scoring(int number) const {
    return number <= trainingLossStages ? Scoring::TrainingForecast : Scoring::ValidationForecast;
}

std::int64_t AutoLrsSettings::lostSteps(int number, std::int64_t step, bool keepsWinner) const {
    std::int64_t steps = 0;
    for (step = std::max(step, start); step < end; ++number) {
        const std::int64_t length = stageLength(number, step);
        // Once the stages have stopped growing, they are all alike.
        const std::int64_t repeats = number > growingStages ? (end - step) / length : 1;
        steps += repeats * trialSteps(length) * (trialCount(number) - (keepsWinner ? 1 : 0));
        step += repeats * length;
    }
    return steps;
}

} // namespace paceline
