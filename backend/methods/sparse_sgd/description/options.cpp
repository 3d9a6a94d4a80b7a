#include "core/options/sections.h"

namespace paceline {
namespace {

Value defaultSparseRate(const Experiment& experiment) {
    return experiment.text("sparse.rate") == "constant" ? 0.5 : experiment.text("sparse.rate") == "epoch-decay" ? 1 : 2;
}

Value leavesRateOpen(const Experiment& experiment) {
    return !experiment.given().contains("sparse.lr") && !experiment.given().contains("sparse.tau");
}

Text checkPenalty(const Experiment& experiment) {
    if (experiment.text("sparse.rate") == "decay" && experiment.has("sparse.l2") && experiment.real("sparse.l2") == 0) {
        return Text::tr("sparse.l2 is 0, but the rate “decay” divides by it. Choose another sparse.rate.");
    }
    return {};
}

bool usesShift(const Experiment& experiment) {
    return experiment.text("method") == "sparse-sgd" &&
           (experiment.text("sparse.rate") == "decay" || experiment.isOneOf("sparse.estimate", {"t+tau", "(t+tau)^2"}));
}

} // namespace

Section sparseSection() {
    const Condition isSparseSgd = when("method", {"sparse-sgd"});
    return {"sparse",
            Text::tr("Sparsified SGD"),
            {
                {.key = "sparse.epochs",
                 .label = Text::tr("Epochs"),
                 .help = Text::tr("Passes over the training rows, one row a step."),
                 .type = OptionType::Integer,
                 .range = Range::between(1, 1e6),
                 .fallback = 3,
                 .applies = isSparseSgd,
                 .common = true},
                {.key = "sparse.rate",
                 .label = Text::tr("Rate schedule"),
                 .help = Text::tr("How the learning rate follows the step t, counted from 0."),
                 .type = OptionType::Choice,
                 .choices = {{"constant", Text::tr("Constant")},
                             {"epoch-decay", Text::tr("Decay by epoch")},
                             {"decay", Text::tr("Decay: lr / (l2 · (t + τ))")},
                             {"bottou", Text::tr("Bottou: lr / (1 + lr · l2 · t)")}},
                 .fallback = "decay",
                 .applies = isSparseSgd,
                 .common = true},
                {.key = "sparse.lr",
                 .label = Text::tr("Learning rate"),
                 .help = Text::tr("The lr of the schedule. The defaults suit rows of length 1."),
                 .range = Range::positive(),
                 .fallback = defaultSparseRate,
                 .applies = isSparseSgd,
                 .common = true},
                {.key = "sparse.tau",
                 .label = Text::tr("Shift τ"),
                 .help = Text::tr("Added to t in the rate and the estimate. By default 1 / l2, so that the decaying "
                                  "rate starts at lr."),
                 .range = Range::between(1e-6, 1e18),
                 .applies = usesShift},
                {.key = "sparse.precondition",
                 .label = Text::tr("Suit the rate to the features"),
                 .help = Text::tr("Lowers the rate of each large feature, as if the rows had length 1. On by default, "
                                  "unless sparse.lr or sparse.tau is set."),
                 .type = OptionType::Flag,
                 .fallback = leavesRateOpen,
                 .applies = isSparseSgd},
                {.key = "sparse.epoch_decay",
                 .label = Text::tr("Decay by epoch"),
                 .help = Text::tr("The rate is multiplied by this after each epoch."),
                 .range = {.low = 0, .high = 1, .excludesLow = true},
                 .fallback = 0.5,
                 .applies = when("sparse.rate", {"epoch-decay"})},
                {.key = "sparse.l2",
                 .label = Text::tr("L2 penalty"),
                 .help = Text::tr("The objective is the mean logistic loss + l2 · ‖w‖² / 2. By default 1 / rows."),
                 .range = Range::atLeast(0),
                 .applies = isSparseSgd,
                 .check = checkPenalty},
                {.key = "sparse.estimate",
                 .label = Text::tr("Estimate"),
                 .help = Text::tr("The weights that are measured and saved: the last, or an average over the steps."),
                 .type = OptionType::Choice,
                 .choices = {{"final", Text::tr("The last weights")},
                             {"mean", Text::tr("Plain mean")},
                             {"t+tau", Text::tr("Weighted by t + τ")},
                             {"(t+tau)^2", Text::tr("Weighted by (t + τ)²")}},
                 .fallback = "(t+tau)^2",
                 .applies = isSparseSgd},
                {.key = "sparse.shuffle",
                 .label = Text::tr("Shuffle"),
                 .help = Text::tr("Takes the rows in a new random order in each epoch."),
                 .type = OptionType::Flag,
                 .fallback = true,
                 .applies = isSparseSgd},
                {.key = "sparse.init_std",
                 .label = Text::tr("Initial deviation"),
                 .help = Text::tr("The weights start from a normal distribution with this standard deviation."),
                 .range = Range::between(0, 1e6),
                 .fallback = 0.01,
                 .applies = isSparseSgd},
                {.key = "sparse.target",
                 .label = Text::tr("Target objective"),
                 .help = Text::tr("Stops once the objective is at or below this, and reports the time that took."),
                 .range = Range::positive(),
                 .applies = isSparseSgd},
                {.key = "sparse.evaluations_per_epoch",
                 .label = Text::tr("Measurements an epoch"),
                 .help = Text::tr("How often the objective is measured. Each time is a pass over the rows."),
                 .type = OptionType::Integer,
                 .range = Range::between(1, 10000),
                 .fallback = 10,
                 .applies = isSparseSgd},
                {.key = "sparse.find_optimum",
                 .label = Text::tr("Find the optimum"),
                 .help = Text::tr("Solves for the lowest objective first, so that charts show the distance to it."),
                 .type = OptionType::Flag,
                 .fallback = true,
                 .applies = isSparseSgd},
            },
            "compression"};
}

} // namespace paceline
