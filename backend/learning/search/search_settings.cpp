#include "learning/search/search_settings.h"

#include "experiment/options/sections.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace paceline {

SearchSettings::SearchSettings(const Experiment& experiment, std::int64_t steps)
    : seed(experiment[keys::seed]), budget(steps), warmup(std::min(experiment[keys::schedule::warmup], steps)),
      warmupRateKey(steeredRateKey(experiment)), warmupRate(experiment[warmupRateKey]),
      minRate(experiment[keys::schedule::minLr]), maxRate(experiment[keys::schedule::maxLr]),
      firstStageSteps(experiment[keys::schedule::stageSteps]), growingStages(experiment[keys::schedule::stages]),
      trials(experiment[keys::schedule::trials]), laterTrials(experiment[keys::schedule::laterTrials]),
      reach(experiment[keys::schedule::reach]), fitsTrials(experiment[keys::schedule::trialFraction] == 0),
      trialFraction(experiment[keys::schedule::trialFraction]),
      minTrialSteps(experiment[keys::schedule::minTrialSteps]), keepWinner(experiment[keys::schedule::keepWinner]),
      cooldown(experiment[keys::schedule::cooldown]), kappa(experiment[keys::schedule::kappa]),
      forecasts(experiment[keys::schedule::score] == TrialScore::Forecast),
      averageFraction(experiment[keys::schedule::averageFraction]),
      tolerance(forecasts ? 0 : experiment[keys::schedule::tolerance]),
      trainingLossStages(experiment[keys::schedule::trainingLossStages]),
      trialEvaluations(experiment[keys::schedule::trialEvaluations]),
      outliers{static_cast<int>(experiment[keys::schedule::outlierPasses]),
               experiment[keys::schedule::outlierFraction]} {
    if (outliers.fraction == 0) {
        outliers.passes = 0;
    }
    if (fitsTrials) {
        fitTrials();
    }
}

template <typename Steps>
std::int64_t SearchSettings::spentOnTrials(int number, std::int64_t step, Steps stepsOfTrial) const {
    std::int64_t steps = 0;
    for (step = std::max(step, warmup); step < cooldownStart(); ++number) {
        const std::int64_t length = stageLength(number, step);
        // Once the stages have stopped growing, they are all alike.
        const std::int64_t repeats = number > growingStages ? (cooldownStart() - step) / length : 1;
        steps += repeats * stepsOfTrial(length) * (trialCount(number) - (keepsWinner(number) ? 1 : 0));
        step += repeats * length;
    }
    return steps;
}

void SearchSettings::fitTrials() {
    const std::int64_t allowance = budget / 5;
    constexpr double mostOfStage = 0.3;
    constexpr int fewTrials = 5;
    constexpr int fewestTrials = 3;
    while (true) {
        const auto ifWholeStages = static_cast<double>(spentOnTrials(1, 0, std::identity()));
        trialFraction = std::min(static_cast<double>(allowance) / std::max(ifWholeStages, 1.0), mostOfStage);
        if (trialSteps(stageLength(1, warmup)) >= minTrialSteps && stepsFrom(1, 0) <= budget + allowance) {
            return;
        }
        // A second stage is worth more than the first one's last trials.
        if (firstStageSteps == 0 && growingStages > (trials > fewTrials ? 2 : 1)) {
            --growingStages;
        } else if (trials > fewestTrials) {
            --trials;
        } else {
            return;
        }
    }
}

std::int64_t SearchSettings::cooldownStart() const {
    // A cool-down needs a stage before it to choose its rate.
    const auto steps = static_cast<std::int64_t>(cooldown * static_cast<double>(budget) + 1e-9);
    return std::min(std::max(budget - steps, warmup + 1), budget);
}

std::int64_t SearchSettings::stageLength(int number, std::int64_t step) const {
    const std::int64_t left = cooldownStart() - step;
    if (firstStageSteps > 0) {
        return std::min(firstStageSteps << (std::min(number, growingStages) - 1), left);
    }
    // As many doubling stages as leave the first one room for two trials' worth of steps.
    const std::int64_t searched = cooldownStart() - warmup;
    const auto shares = [](int stages) { return (std::int64_t{1} << stages) - 1; };
    int stages = growingStages;
    while (stages > 1 && searched / shares(stages) < 2 * minTrialSteps) {
        --stages;
    }
    return number >= stages ? left : searched / shares(stages) << (number - 1);
}

std::int64_t SearchSettings::trialSteps(std::int64_t length) const {
    const double share = trialFraction * static_cast<double>(length);
    if (fitsTrials) {
        return std::max<std::int64_t>(static_cast<std::int64_t>(share + 1e-9), 1);
    }
    return std::min(std::max<std::int64_t>(std::llround(share), minTrialSteps), length);
}

int SearchSettings::trialCount(int number) const {
    return number == 1 ? trials : laterTrials;
}

Scoring SearchSettings::scoring(int number) const {
    if (!forecasts) {
        return Scoring::Average;
    }
    return number <= trainingLossStages ? Scoring::TrainingForecast : Scoring::ValidationForecast;
}

std::int64_t SearchSettings::stepsFrom(int number, std::int64_t step) const {
    return budget - step + spentOnTrials(number, step, [this](std::int64_t length) { return trialSteps(length); });
}

} // namespace paceline
