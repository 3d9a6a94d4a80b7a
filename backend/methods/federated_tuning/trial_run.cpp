#include "methods/federated_tuning/trial_run.h"

#include "learning/optim/fixed_schedule.h"
#include "methods/federated/round_plan.h"
#include "methods/federated_tuning/description/keys.h"

#include <cmath>

namespace paceline {

TrialRun::TrialRun(const Experiment& experiment, const Values& settings,
                   const std::shared_ptr<const Federation>& federation, int client,
                   const TaskHandler::Heartbeat& heartbeat)
    : experiment_(experiment.with(settings)), model_(experiment_, federation) {
    model_.begin(client, 0, startingWeights(experiment_, model_.problem().layout()));
    const double baseline = experiment_[keys::tuning::score] == TuningScore::Diff ? model_.validate().loss() : 5;
    const std::int64_t steps = RoundPlanner(experiment_, *federation).participant(client, 0).steps;
    const FixedSchedule schedule(experiment_, steps);
    for (bool finite = true; finite && result_.steps < steps; ++result_.steps) {
        heartbeat();
        finite = std::isfinite(model_.computeGradient());
        model_.step(schedule.rate(result_.steps));
    }
    result_.validationLoss = model_.validate().loss();
    result_.score = std::isfinite(result_.validationLoss) ? baseline - result_.validationLoss : std::nan("");
}

} // namespace paceline
