#include "experiment/options/sections.h"
#include "methods/federated/description/keys.h"

#include <algorithm>

namespace paceline {
namespace {

bool validates(const Experiment& experiment) {
    return isSteered(experiment) && experiment[keys::data::validation] > 0;
}

} // namespace

IntegerKey lengthKey(const Experiment& experiment) {
    return hasClients(experiment) ? keys::federated::rounds : keys::train::steps;
}

std::int64_t scheduledSteps(const Experiment& experiment) {
    return experiment[lengthKey(experiment)];
}

Section trainSection() {
    return {
        "train",
        Text::tr("Training"),
        {
            {.handle = keys::train::steps,
             .label = Text::tr("Steps"),
             .help = Text::tr("The steps that are kept, summed over any workers. The trials of a search come on top. A "
                              "small table gets 100 passes over its rows, and at least 500 steps."),
             .range = Range::between(1, 1e10),
             .fallback = 5000,
             .applies = [](const Experiment& e) { return isSteered(e) && !hasClients(e); },
             .common = true},
            {.handle = keys::train::evaluateEvery,
             .label = Text::tr("Evaluation interval"),
             .help = Text::tr("Steps or rounds between measurements on the validation rows. By default, 50 in a run."),
             .range = Range::between(1, 1e10),
             .fallback =
                 [](const Experiment& e) {
                     return std::max<std::int64_t>(scheduledSteps(e) / 50, hasClients(e) ? 1 : 10);
                 },
             .applies = isSteered},
            {.handle = keys::train::metric,
             .label = Text::tr("Metric"),
             .help = Text::tr("The validation score that picks the best weights and stops a run early."),
             .choices = {{"accuracy", Text::tr("Accuracy")},
                         {"balanced_accuracy", Text::tr("Balanced accuracy")},
                         {"auc", Text::tr("Area under the ROC curve")}},
             .fallback = "accuracy",
             .applies = isSteered,
             .shapesState = true},
            {.handle = keys::train::monitorTest,
             .label = Text::tr("Chart the test score"),
             .help = Text::tr("Also measures the test rows at each evaluation. Nothing is ever chosen by them."),
             .fallback = [](const Experiment& e) { return !validates(e); },
             .applies = isSteered},
            {.handle = keys::train::patience,
             .label = Text::tr("Patience"),
             .help =
                 Text::tr("Stops when the validation score has not risen for this many steps or rounds. 0 never does."),
             .range = Range::between(0, 1e10),
             .fallback = 0,
             .applies = validates},
            {.handle = keys::train::floor,
             .label = Text::tr("Score floor"),
             .help = Text::tr("Stops a run whose validation score has not reached this in time. 0 never does."),
             .range = Range::between(0, 1),
             .fallback = 0,
             .applies = validates},
            {.handle = keys::train::floorStep,
             .label = Text::tr("Floor deadline"),
             .help =
                 Text::tr("The step or round by which the floor must be reached. By default, a quarter of the run."),
             .range = Range::between(1, 1e10),
             .fallback = [](const Experiment& e) { return std::max<std::int64_t>(scheduledSteps(e) / 4, 1); },
             .applies = [](const Experiment& e) { return validates(e) && e[keys::train::floor] > 0; }},
        }};
}

} // namespace paceline
