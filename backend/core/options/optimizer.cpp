#include "core/options/sections.h"

namespace paceline {
namespace {

Value defaultRate(const Experiment& experiment) {
    if (isScheduleFree(experiment)) {
        return experiment.text("optimizer.kind") == "schedule-free-sgd" ? 1.0 : 0.0025;
    }
    if (experiment.applies("server.algorithm") && experiment.text("optimizer.kind") == "sgd") {
        return 0.05;
    }
    if (experiment.isOneOf("optimizer.kind", {"sgd", "adagrad"})) {
        return 0.01;
    }
    return experiment.text("optimizer.kind") == "adadelta" ? 1.0 : 1e-3;
}

bool isEamsgd(const Experiment& experiment) {
    return experiment.applies("server.algorithm") && experiment.text("server.algorithm") == "eamsgd";
}

Value defaultMomentum(const Experiment& experiment) {
    // Staleness and error memory already act as momentum.
    if (experiment.applies("server.algorithm") && !isEamsgd(experiment)) {
        return 0.0;
    }
    return experiment.text("optimizer.kind") == "sgd" ? 0.9 : 0.0;
}

Value defaultWeightDecay(const Experiment& experiment) {
    if (experiment.isOneOf("optimizer.kind", {"sgd", "schedule-free-sgd"})) {
        return 5e-4;
    }
    return experiment.isOneOf("optimizer.kind", {"adamw", "schedule-free-adamw"}) ? 0.01 : 0.0;
}

Value defaultEpsilon(const Experiment& experiment) {
    if (experiment.text("optimizer.kind") == "adagrad") {
        return 1e-10;
    }
    return experiment.text("optimizer.kind") == "adadelta" ? 1e-6 : 1e-8;
}

bool usesGivenRate(const Experiment& experiment) {
    // Under a server's rule, only the local steps between two pushes use it.
    if (hasServerRate(experiment)) {
        return experiment.integer("server.period") > 1;
    }
    return trainsNetwork(experiment) && followsGivenRate(experiment);
}

Text checkNesterov(const Experiment& experiment) {
    return experiment.flag("optimizer.nesterov") && experiment.real("optimizer.momentum") == 0
               ? Text::tr("optimizer.nesterov needs optimizer.momentum above 0. Try 0.9.")
               : Text();
}

} // namespace

bool isScheduleFree(const Experiment& experiment) {
    return experiment.isOneOf("optimizer.kind", {"schedule-free-sgd", "schedule-free-adamw"});
}

Section optimizerSection() {
    return {"optimizer",
            Text::tr("Optimiser"),
            {
                {.key = "optimizer.kind",
                 .label = Text::tr("Optimiser"),
                 .help = Text::tr("How a gradient becomes a step. The Schedule-Free ones average their steps instead "
                                  "of lowering the rate."),
                 .type = OptionType::Choice,
                 .choices = {{"sgd", Text::tr("SGD")},
                             {"adam", Text::tr("Adam")},
                             {"adamw", Text::tr("AdamW")},
                             {"adamax", Text::tr("Adamax")},
                             {"rmsprop", Text::tr("RMSProp")},
                             {"adagrad", Text::tr("Adagrad")},
                             {"adadelta", Text::tr("Adadelta")},
                             {"schedule-free-sgd", Text::tr("Schedule-Free SGD")},
                             {"schedule-free-adamw", Text::tr("Schedule-Free AdamW")}},
                 .fallback = "sgd",
                 .applies = [](const Experiment& e) { return trainsNetwork(e) && !hasServerRate(e); },
                 .common = true},
                {.key = "optimizer.lr",
                 .label = Text::tr("Learning rate"),
                 .help = Text::tr("The top rate of a fixed schedule. Before a search, the rate at which warm-up ends."),
                 .range = Range::positive(),
                 .fallback = defaultRate,
                 .applies = usesGivenRate,
                 .common = true},
                {.key = "optimizer.batch_size",
                 .label = Text::tr("Batch size"),
                 .help = Text::tr("Rows in one step."),
                 .type = OptionType::Integer,
                 .range = Range::between(1, 1e6),
                 .fallback = [](const Experiment& e) { return hasClients(e) ? 64 : 128; },
                 .applies = trainsNetwork,
                 .common = true},
                {.key = "optimizer.momentum",
                 .label = Text::tr("Momentum"),
                 .help = Text::tr("The share of the last step that carries into the next."),
                 .range = Range::belowOne(),
                 .fallback = defaultMomentum,
                 .applies = when("optimizer.kind", {"sgd", "rmsprop"})},
                {.key = "optimizer.nesterov",
                 .label = Text::tr("Nesterov momentum"),
                 .help = Text::tr("Looks ahead along the momentum before stepping."),
                 .type = OptionType::Flag,
                 .fallback = [](const Experiment& e) { return isEamsgd(e) && e.real("optimizer.momentum") > 0; },
                 .applies = when("optimizer.kind", {"sgd"}),
                 .check = checkNesterov},
                {.key = "optimizer.weight_decay",
                 .label = Text::tr("Weight decay"),
                 .help = Text::tr("Pulls the weights towards zero: through the gradient, or directly for AdamW."),
                 .range = Range::atLeast(0),
                 .fallback = defaultWeightDecay,
                 .applies = trainsNetwork},
                {.key = "optimizer.clip_norm",
                 .label = Text::tr("Gradient clipping"),
                 .help = Text::tr("Scales the gradient down to this length when it is longer. 0 turns it off."),
                 .range = Range::atLeast(0),
                 .fallback = 0,
                 .applies = trainsNetwork},
                {.key = "optimizer.beta1",
                 .label = Text::tr("β₁"),
                 .help = Text::tr("Decay of the running mean of the gradient. For Schedule-Free, how near to the "
                                  "average the gradient is taken."),
                 .range = Range::belowOne(),
                 .fallback = 0.9,
                 .applies =
                     when("optimizer.kind", {"adam", "adamw", "adamax", "schedule-free-sgd", "schedule-free-adamw"})},
                {.key = "optimizer.beta2",
                 .label = Text::tr("β₂"),
                 .help = Text::tr("Decay of the running size of the gradient."),
                 .range = Range::belowOne(),
                 .fallback = 0.999,
                 .applies = when("optimizer.kind", {"adam", "adamw", "adamax", "schedule-free-adamw"})},
                {.key = "optimizer.rho",
                 .label = Text::tr("ρ"),
                 .help = Text::tr("Decay of the running mean of the squared gradient."),
                 .range = Range::belowOne(),
                 .fallback = [](const Experiment& e) { return e.text("optimizer.kind") == "rmsprop" ? 0.99 : 0.9; },
                 .applies = when("optimizer.kind", {"rmsprop", "adadelta"})},
                {.key = "optimizer.epsilon",
                 .label = Text::tr("ε"),
                 .help = Text::tr("Keeps the divisor away from zero."),
                 .range = Range::positive(),
                 .fallback = defaultEpsilon,
                 .applies = when("optimizer.kind",
                                 {"adam", "adamw", "adamax", "rmsprop", "adagrad", "adadelta", "schedule-free-adamw"})},
            }};
}

} // namespace paceline
