#include "search/search_settings.h"

#include "core/options/sections.h"

#include <algorithm>
#include <cmath>

namespace paceline {

SearchSettings::SearchSettings(const Experiment& experiment, std::int64_t steps)
    : seed(experiment.integer("seed")), budget(steps), warmup(std::min(experiment.integer("schedule.warmup"), steps)),
      warmupRateKey(steeredRateKey(experiment)), warmupRate(experiment.real(warmupRateKey)),
      minRate(experiment.real("schedule.min_lr")), maxRate(experiment.real("schedule.max_lr")),
      firstStageSteps(experiment.integer("schedule.stage_steps")), growingStages(experiment.integer("schedule.stages")),
      trials(experiment.integer("schedule.trials")), laterTrials(experiment.integer("schedule.later_trials")),
      reach(experiment.real("schedule.reach")), trialFraction(experiment.real("schedule.trial_fraction")),
      minTrialSteps(experiment.integer("schedule.min_trial_steps")),
      keepWinner(experiment.flag("schedule.keep_winner")), cooldown(experiment.real("schedule.cooldown")),
      kappa(experiment.real("schedule.kappa")), forecasts(experiment.text("schedule.score") == "forecast"),
      averageFraction(experiment.real("schedule.average_fraction")),
      trainingLossStages(experiment.integer("schedule.training_loss_stages")),
      trialEvaluations(experiment.integer("schedule.trial_evaluations")),
      outliers{static_cast<int>(experiment.integer("schedule.outlier_passes")),
               experiment.real("schedule.outlier_fraction")} {
    if (outliers.fraction == 0) {
        outliers.passes = 0;
    }
}

std::int64_t SearchSettings::cooldownStart() const {
    // A cool-down needs a stage before it to choose its rate.
    const auto steps = static_cast<std::int64_t>(cooldown * static_cast<double>(budget));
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
    const std::int64_t share = std::llround(trialFraction * static_cast<double>(length));
    return std::min(std::max(share, minTrialSteps), length);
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
    std::int64_t steps = budget - step;
    for (step = std::max(step, warmup); step < cooldownStart(); ++number) {
        const std::int64_t length = stageLength(number, step);
        // Once the stages have stopped growing, they are all alike.
        const std::int64_t repeats = number > growingStages ? (cooldownStart() - step) / length : 1;
        steps += repeats * trialSteps(length) * (trialCount(number) - (keepWinner ? 1 : 0));
        step += repeats * length;
    }
    return steps;
}

} // namespace paceline
