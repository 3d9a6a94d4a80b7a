#include "experiment/options/sections.h"
#include "methods/parameter_server/description/keys.h"

namespace paceline {
namespace {

Value defaultRate(const Experiment& experiment) {
    if (isScheduleFree(experiment)) {
        // A client starts afresh in each round, so no long average tames its steps.
        const double forSgd = hasClients(experiment) ? 0.1 : 1.0;
        return experiment[keys::optimizer::kind] == OptimizerKind::ScheduleFreeSgd ? forSgd : 0.0025;
    }
    if (experiment.applies(keys::server::algorithm) && experiment[keys::optimizer::kind] == OptimizerKind::Sgd) {
        return 0.05;
    }
    if (experiment.isOneOf(keys::optimizer::kind, {OptimizerKind::Sgd, OptimizerKind::Adagrad})) {
        return 0.01;
    }
    return experiment.isOneOf(keys::optimizer::kind, {OptimizerKind::Adadelta, OptimizerKind::Prodigy}) ? 1.0 : 1e-3;
}

bool isEamsgd(const Experiment& experiment) {
    return experiment.applies(keys::server::algorithm) &&
           experiment[keys::server::algorithm] == ServerAlgorithm::Eamsgd;
}

Value defaultMomentum(const Experiment& experiment) {
    // Staleness and error memory already act as momentum.
    if (experiment.applies(keys::server::algorithm) && !isEamsgd(experiment)) {
        return 0.0;
    }
    return experiment[keys::optimizer::kind] == OptimizerKind::Sgd ? 0.9 : 0.0;
}

Value defaultWeightDecay(const Experiment& experiment) {
    if (experiment.isOneOf(keys::optimizer::kind, {OptimizerKind::Sgd, OptimizerKind::ScheduleFreeSgd})) {
        return 5e-4;
    }
    return experiment.isOneOf(keys::optimizer::kind, {OptimizerKind::AdamW, OptimizerKind::ScheduleFreeAdamW}) ? 0.01
                                                                                                               : 0.0;
}

Value defaultEpsilon(const Experiment& experiment) {
    if (experiment[keys::optimizer::kind] == OptimizerKind::Adagrad) {
        return 1e-10;
    }
    return experiment[keys::optimizer::kind] == OptimizerKind::Adadelta ? 1e-6 : 1e-8;
}

bool usesGivenRate(const Experiment& experiment) {
    // Under a server's rule, only the local steps between two pushes use it.
    if (hasServerRate(experiment)) {
        return experiment[keys::server::period] > 1;
    }
    return trainsNetwork(experiment) && followsGivenRate(experiment);
}

Text checkProdigy(const Experiment& experiment) {
    const bool restarts = hasClients(experiment) || experiment.applies(keys::server::algorithm);
    return restarts && experiment[keys::optimizer::kind] == OptimizerKind::Prodigy
               ? Text::tr("Prodigy finds its rate along one long path of its own steps, which clients and workers do "
                          "not have. Choose another optimizer.kind, and set schedule.kind to search.")
               : Text();
}

Text checkNesterov(const Experiment& experiment) {
    return experiment[keys::optimizer::nesterov] && experiment[keys::optimizer::momentum] == 0
               ? Text::tr("optimizer.nesterov needs optimizer.momentum above 0. Try 0.9.")
               : Text();
}

} // namespace

bool isScheduleFree(const Experiment& experiment) {
    return experiment.isOneOf(keys::optimizer::kind,
                              {OptimizerKind::ScheduleFreeSgd, OptimizerKind::ScheduleFreeAdamW});
}

Section optimizerSection() {
    return {
        "optimizer",
        Text::tr("Optimiser"),
        {
            {.handle = keys::optimizer::kind,
             .label = Text::tr("Optimiser"),
             .help =
                 Text::tr("How a gradient becomes a step. The Schedule-Free ones average their steps instead "
                          "of lowering the rate. Prodigy estimates the size of its steps, which the rate multiplies."),
             .choices = {{"sgd", Text::tr("SGD"), OptimizerKind::Sgd},
                         {"adam", Text::tr("Adam"), OptimizerKind::Adam},
                         {"adamw", Text::tr("AdamW"), OptimizerKind::AdamW},
                         {"adamax", Text::tr("Adamax"), OptimizerKind::Adamax},
                         {"rmsprop", Text::tr("RMSProp"), OptimizerKind::RmsProp},
                         {"adagrad", Text::tr("Adagrad"), OptimizerKind::Adagrad},
                         {"adadelta", Text::tr("Adadelta"), OptimizerKind::Adadelta},
                         {"prodigy", Text::tr("Prodigy"), OptimizerKind::Prodigy},
                         {"schedule-free-sgd", Text::tr("Schedule-Free SGD"), OptimizerKind::ScheduleFreeSgd},
                         {"schedule-free-adamw", Text::tr("Schedule-Free AdamW"), OptimizerKind::ScheduleFreeAdamW}},
             .fallback = "sgd",
             .applies = [](const Experiment& e) { return trainsNetwork(e) && !hasServerRate(e); },
             .check = checkProdigy,
             .common = true,
             .shapesState = true},
            {.handle = keys::optimizer::lr,
             .label = Text::tr("Learning rate"),
             .help = Text::tr("The top rate of a fixed schedule. Before a search, the rate at which warm-up ends."),
             .range = Range::positive(),
             .fallback = defaultRate,
             .applies = usesGivenRate,
             .common = true},
            {.handle = keys::optimizer::batchSize,
             .label = Text::tr("Batch size"),
             .help = Text::tr("Rows in one step."),
             .range = Range::between(1, 1e6),
             .fallback = [](const Experiment& e) { return hasClients(e) ? 64 : 128; },
             .applies = trainsNetwork,
             .common = true},
            {.handle = keys::optimizer::momentum,
             .label = Text::tr("Momentum"),
             .help = Text::tr("The share of the last step that carries into the next."),
             .range = Range::belowOne(),
             .fallback = defaultMomentum,
             .applies = when(keys::optimizer::kind, {OptimizerKind::Sgd, OptimizerKind::RmsProp})},
            {.handle = keys::optimizer::nesterov,
             .label = Text::tr("Nesterov momentum"),
             .help = Text::tr("Looks ahead along the momentum before stepping."),
             .fallback = [](const Experiment& e) { return isEamsgd(e) && e[keys::optimizer::momentum] > 0; },
             .applies = when(keys::optimizer::kind, {OptimizerKind::Sgd}),
             .check = checkNesterov},
            {.handle = keys::optimizer::weightDecay,
             .label = Text::tr("Weight decay"),
             .help =
                 Text::tr("Pulls the weights towards zero: through the gradient, or directly for AdamW and Prodigy."),
             .range = Range::atLeast(0),
             .fallback = defaultWeightDecay,
             .applies = trainsNetwork},
            {.handle = keys::optimizer::clipNorm,
             .label = Text::tr("Gradient clipping"),
             .help = Text::tr("Scales the gradient down to this length when it is longer. 0 turns it off."),
             .range = Range::atLeast(0),
             .fallback = 0,
             .applies = trainsNetwork},
            {.handle = keys::optimizer::beta1,
             .label = Text::tr("β₁"),
             .help = Text::tr("Decay of the running mean of the gradient. For Schedule-Free, how near to the "
                              "average the gradient is taken."),
             .range = Range::belowOne(),
             .fallback = 0.9,
             .applies = when(keys::optimizer::kind,
                             {OptimizerKind::Adam, OptimizerKind::AdamW, OptimizerKind::Adamax, OptimizerKind::Prodigy,
                              OptimizerKind::ScheduleFreeSgd, OptimizerKind::ScheduleFreeAdamW})},
            {.handle = keys::optimizer::beta2,
             .label = Text::tr("β₂"),
             .help = Text::tr("Decay of the running size of the gradient."),
             .range = Range::belowOne(),
             .fallback = 0.999,
             .applies = when(keys::optimizer::kind, {OptimizerKind::Adam, OptimizerKind::AdamW, OptimizerKind::Adamax,
                                                     OptimizerKind::Prodigy, OptimizerKind::ScheduleFreeAdamW})},
            {.handle = keys::optimizer::rho,
             .label = Text::tr("ρ"),
             .help = Text::tr("Decay of the running mean of the squared gradient."),
             .range = Range::belowOne(),
             .fallback =
                 [](const Experiment& e) { return e[keys::optimizer::kind] == OptimizerKind::RmsProp ? 0.99 : 0.9; },
             .applies = when(keys::optimizer::kind, {OptimizerKind::RmsProp, OptimizerKind::Adadelta})},
            {.handle = keys::optimizer::epsilon,
             .label = Text::tr("ε"),
             .help = Text::tr("Keeps the divisor away from zero."),
             .range = Range::positive(),
             .fallback = defaultEpsilon,
             .applies =
                 when(keys::optimizer::kind, {OptimizerKind::Adam, OptimizerKind::AdamW, OptimizerKind::Adamax,
                                              OptimizerKind::RmsProp, OptimizerKind::Adagrad, OptimizerKind::Adadelta,
                                              OptimizerKind::Prodigy, OptimizerKind::ScheduleFreeAdamW})},
        }};
}

} // namespace paceline
