#include "experiment/options/sections.h"
#include "methods/sparse_sgd/description/keys.h"

namespace paceline {
namespace {

Value defaultSparseRate(const Experiment& experiment) {
    return experiment[keys::sparse::rate] == SparseRate::Constant     ? 0.5
           : experiment[keys::sparse::rate] == SparseRate::EpochDecay ? 1
                                                                      : 2;
}

Value leavesRateOpen(const Experiment& experiment) {
    return !experiment.given().contains("sparse.lr") && !experiment.given().contains("sparse.tau");
}

Text checkPenalty(const Experiment& experiment) {
    if (experiment[keys::sparse::rate] == SparseRate::Decay && experiment.has(keys::sparse::l2) &&
        experiment[keys::sparse::l2] == 0) {
        return Text::tr("sparse.l2 is 0, but the rate “decay” divides by it. Choose another sparse.rate.");
    }
    return {};
}

bool usesShift(const Experiment& experiment) {
    return experiment[keys::method] == "sparse-sgd" &&
           (experiment[keys::sparse::rate] == SparseRate::Decay ||
            experiment.isOneOf(keys::sparse::estimate, {SparseEstimate::Linear, SparseEstimate::Quadratic}));
}

} // namespace

Section sparseSection() {
    const Condition isSparseSgd = when(keys::method, {"sparse-sgd"});
    return {"sparse",
            Text::tr("Sparsified SGD"),
            {
                {.handle = keys::sparse::epochs,
                 .label = Text::tr("Epochs"),
                 .help = Text::tr("Passes over the training rows, one row a step."),
                 .range = Range::between(1, 1e6),
                 .fallback = 3,
                 .applies = isSparseSgd,
                 .common = true},
                {.handle = keys::sparse::rate,
                 .label = Text::tr("Rate schedule"),
                 .help = Text::tr("How the learning rate follows the step t, counted from 0."),
                 .choices = {{"constant", Text::tr("Constant"), SparseRate::Constant},
                             {"epoch-decay", Text::tr("Decay by epoch"), SparseRate::EpochDecay},
                             {"decay", Text::tr("Decay: lr / (l2 · (t + τ))"), SparseRate::Decay},
                             {"bottou", Text::tr("Bottou: lr / (1 + lr · l2 · t)"), SparseRate::Bottou}},
                 .fallback = "decay",
                 .applies = isSparseSgd,
                 .common = true},
                {.handle = keys::sparse::lr,
                 .label = Text::tr("Learning rate"),
                 .help = Text::tr("The lr of the schedule. The defaults suit rows of length 1."),
                 .range = Range::positive(),
                 .fallback = defaultSparseRate,
                 .applies = isSparseSgd,
                 .common = true},
                {.handle = keys::sparse::tau,
                 .label = Text::tr("Shift τ"),
                 .help = Text::tr("Added to t in the rate and the estimate. By default 1 / l2, so that the decaying "
                                  "rate starts at lr."),
                 .range = Range::between(1e-6, 1e18),
                 .applies = usesShift},
                {.handle = keys::sparse::precondition,
                 .label = Text::tr("Suit the rate to the features"),
                 .help = Text::tr("Lowers the rate of each large feature, as if the rows had length 1. On by default, "
                                  "unless sparse.lr or sparse.tau is set."),
                 .fallback = leavesRateOpen,
                 .applies = isSparseSgd},
                {.handle = keys::sparse::epochDecay,
                 .label = Text::tr("Decay by epoch"),
                 .help = Text::tr("The rate is multiplied by this after each epoch."),
                 .range = {.low = 0, .high = 1, .excludesLow = true},
                 .fallback = 0.5,
                 .applies = when(keys::sparse::rate, {SparseRate::EpochDecay})},
                {.handle = keys::sparse::l2,
                 .label = Text::tr("L2 penalty"),
                 .help = Text::tr("The objective is the mean logistic loss + l2 · ‖w‖² / 2. By default 1 / rows."),
                 .range = Range::atLeast(0),
                 .applies = isSparseSgd,
                 .check = checkPenalty},
                {.handle = keys::sparse::estimate,
                 .label = Text::tr("Estimate"),
                 .help = Text::tr("The weights that are measured and saved: the last, or an average over the steps."),
                 .choices = {{"final", Text::tr("The last weights"), SparseEstimate::Final},
                             {"mean", Text::tr("Plain mean"), SparseEstimate::Mean},
                             {"t+tau", Text::tr("Weighted by t + τ"), SparseEstimate::Linear},
                             {"(t+tau)^2", Text::tr("Weighted by (t + τ)²"), SparseEstimate::Quadratic}},
                 .fallback = "(t+tau)^2",
                 .applies = isSparseSgd},
                {.handle = keys::sparse::shuffle,
                 .label = Text::tr("Shuffle"),
                 .help = Text::tr("Takes the rows in a new random order in each epoch."),
                 .fallback = true,
                 .applies = isSparseSgd},
                {.handle = keys::sparse::initStd,
                 .label = Text::tr("Initial deviation"),
                 .help = Text::tr("The weights start from a normal distribution with this standard deviation."),
                 .range = Range::between(0, 1e6),
                 .fallback = 0.01,
                 .applies = isSparseSgd},
                {.handle = keys::sparse::target,
                 .label = Text::tr("Target objective"),
                 .help = Text::tr("Stops once the objective is at or below this, and reports the time that took."),
                 .range = Range::positive(),
                 .applies = isSparseSgd},
                {.handle = keys::sparse::evaluationsPerEpoch,
                 .label = Text::tr("Measurements an epoch"),
                 .help = Text::tr("How often the objective is measured. Each time is a pass over the rows."),
                 .range = Range::between(1, 10000),
                 .fallback = 10,
                 .applies = isSparseSgd},
                {.handle = keys::sparse::findOptimum,
                 .label = Text::tr("Find the optimum"),
                 .help = Text::tr("Solves for the lowest objective first, so that charts show the distance to it."),
                 .fallback = true,
                 .applies = isSparseSgd},
            },
            "compression"};
}

} // namespace paceline
