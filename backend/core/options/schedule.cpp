#include "core/error.h"
#include "core/options/sections.h"
#include "core/rate_changes.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

/// `search` and `autolrs` are one controller with two sets of defaults.
Default byKind(Value forSearch, Value forAutolrs) {
    return [forSearch = std::move(forSearch), forAutolrs = std::move(forAutolrs)](const Experiment& experiment) {
        return experiment.text("schedule.kind") == "autolrs" ? forAutolrs : forSearch;
    };
}

/// A round is worth many steps, so a federated search counts in smaller numbers.
Default byMethod(Default forSteps, Default forRounds) {
    return [forSteps = std::move(forSteps), forRounds = std::move(forRounds)](const Experiment& experiment) {
        return hasClients(experiment) ? forRounds(experiment) : forSteps(experiment);
    };
}

/// Schedule-Free's authors advise one.
Value defaultWarmup(const Experiment& experiment) {
    const bool needsOne = isScheduleFree(experiment) && isSteered(experiment) && !searchesRate(experiment);
    return needsOne ? scheduledSteps(experiment) / 20 : 0;
}

/// A share of what the warm-up leaves, so that a long one does not crowd out the stages.
Value defaultCooldown(const Experiment& experiment) {
    if (experiment.text("schedule.kind") == "autolrs") {
        return 0.0;
    }
    const auto steps = static_cast<double>(std::max<std::int64_t>(scheduledSteps(experiment), 1));
    const double left = std::max(1 - static_cast<double>(experiment.integer("schedule.warmup")) / steps, 0.0);
    return std::round(700 * left) / 1000;
}

Text checkWarmup(const Experiment& experiment) {
    const std::int64_t warmup = experiment.integer("schedule.warmup");
    return searchesRate(experiment) && warmup >= scheduledSteps(experiment)
               ? Text::tr("schedule.warmup (%1) takes the whole run, which leaves nothing to search.").arg(warmup)
               : Text();
}

Text checkKind(const Experiment& experiment) {
    return !isSteered(experiment) && experiment.isOneOf("schedule.kind", {"search", "autolrs", "file"})
               ? Text::tr("schedule.kind must be constant, step or cosine for the method %1.")
                     .arg(experiment.text("method"))
               : Text();
}

Text checkManual(const Experiment& experiment) {
    try {
        manualRates(experiment);
        return {};
    } catch (const InputError& error) {
        return error.text();
    }
}

/// The top of the default range, which spans four powers of ten.
double highestUsefulRate(const Experiment& experiment) {
    const char* rule = hasServerRate(experiment) ? "server.rule" : "optimizer.kind";
    if (experiment.isOneOf(rule, {"sgd", "adagrad"})) {
        return 1;
    }
    return experiment.isOneOf(rule, {"adadelta", "schedule-free-sgd"}) ? 10 : 0.1;
}

Value defaultMinRate(const Experiment& experiment) {
    const double usual = highestUsefulRate(experiment) / 1e4;
    const bool maxIsLower =
        experiment.given().contains("schedule.max_lr") && experiment.real("schedule.max_lr") < usual;
    return maxIsLower ? experiment.real("schedule.max_lr") / 100 : usual;
}

Text checkRange(const Experiment& experiment) {
    const double low = experiment.real("schedule.min_lr");
    const double high = experiment.real("schedule.max_lr");
    return low > high
               ? Text::tr("schedule.min_lr (%1) is above schedule.max_lr (%2). Swap them, or raise schedule.max_lr.")
                     .arg(low)
                     .arg(high)
               : Text();
}

std::vector<Option> fixedOptions() {
    const Condition isStep = when("schedule.kind", {"step"});
    return {
        {.key = "schedule.kind",
         .label = Text::tr("Schedule"),
         .help = Text::tr("How the learning rate is set. A search finds it while training, so there is none to tune."),
         .type = OptionType::Choice,
         .choices = {{"search", Text::tr("Search")},
                     {"autolrs", Text::tr("AutoLRS as published")},
                     {"constant", Text::tr("Constant")},
                     {"step", Text::tr("Step drops")},
                     {"cosine", Text::tr("Cosine")},
                     {"file", Text::tr("From a file")}},
         .fallback = "constant",
         .applies = followsSchedule,
         .check = checkKind,
         .common = true},
        {.key = "schedule.file",
         .label = Text::tr("Schedule file"),
         .help =
             Text::tr("A table of step and lr, such as a run's exported schedule. A rate holds until the next row."),
         .type = OptionType::File,
         .applies = when("schedule.kind", {"file"}),
         .check =
             [](const Experiment& e) {
                 return e.has("schedule.file") ? Text() : Text::tr("Set schedule.file to the schedule to replay.");
             },
         .common = true},
        {.key = "schedule.warmup",
         .label = Text::tr("Warm-up"),
         .help = Text::tr("Steps over which the rate first rises in a straight line to optimizer.lr."),
         .type = OptionType::Integer,
         .range = Range::between(0, 1e10),
         .fallback = defaultWarmup,
         .applies = [](const Experiment& e) { return followsSchedule(e) && e.text("schedule.kind") != "file"; },
         .check = checkWarmup},
        {.key = "schedule.drop_every",
         .label = Text::tr("Steps between drops"),
         .help = Text::tr("With 0, the rate drops at half and at three quarters of the run."),
         .type = OptionType::Integer,
         .range = Range::between(0, 1e10),
         .fallback = 0,
         .applies = isStep},
        {.key = "schedule.drop_factor",
         .label = Text::tr("Drop factor"),
         .help = Text::tr("What each drop multiplies the rate by."),
         .range = {.low = 0, .high = 1, .excludesLow = true},
         .fallback = 0.1,
         .applies = isStep},
        {.key = "schedule.final_lr",
         .label = Text::tr("Final rate"),
         .help = Text::tr("The rate at which the cosine ends."),
         .range = Range::atLeast(0),
         .fallback = 0,
         .applies = when("schedule.kind", {"cosine"})},
        {.key = "schedule.manual",
         .label = Text::tr("Rates set by hand"),
         .help = Text::tr("Rates that take over after so many computed steps, as in “500: 0.01, 900: 0.001”. "
                          "Setting the rate of a running run adds to them."),
         .type = OptionType::String,
         .applies = isSteered,
         .check = checkManual},
    };
}

std::vector<Option> stageOptions() {
    return {
        {.key = "schedule.min_lr",
         .label = Text::tr("Lowest rate"),
         .help = Text::tr("The bottom of the range to search."),
         .range = Range::between(1e-20, 1e20),
         .fallback = defaultMinRate,
         .check = checkRange,
         .common = true},
        {.key = "schedule.max_lr",
         .label = Text::tr("Highest rate"),
         .help = Text::tr("The top of the range to search."),
         .range = Range::between(1e-18, 1e20),
         .fallback = highestUsefulRate,
         .common = true},
        {.key = "schedule.stage_steps",
         .label = Text::tr("First stage"),
         .help = Text::tr("Steps in the first stage; each later one is twice as long. 0 fits the stages to the run."),
         .type = OptionType::Integer,
         .range = Range::between(0, 1e10),
         .fallback = byMethod(byKind(0, 1000), byKind(0, 10))},
        {.key = "schedule.stages",
         .label = Text::tr("Growing stages"),
         .help =
             Text::tr("The stage at which the doubling ends. Fitted stages number this many, or fewer in a short run."),
         .type = OptionType::Integer,
         .range = Range::between(1, 20),
         .fallback = byKind(3, 4)},
        {.key = "schedule.trials",
         .label = Text::tr("Trials in the first stage"),
         .help = Text::tr("Rates to try at the start, anywhere in the range."),
         .type = OptionType::Integer,
         .range = Range::between(1, 100),
         .fallback = byKind(7, 10)},
        {.key = "schedule.later_trials",
         .label = Text::tr("Trials in later stages"),
         .help = Text::tr("Rates to try in each stage after the first."),
         .type = OptionType::Integer,
         .range = Range::between(1, 100),
         .fallback =
             [](const Experiment& e) {
                 return e.text("schedule.kind") == "autolrs" ? e.value("schedule.trials") : Value(4);
             }},
        {.key = "schedule.reach",
         .label = Text::tr("Reach"),
         .help = Text::tr("Later stages search within this factor of the current rate. 0 searches the whole range."),
         .range = Range::between(0, 1e6),
         .fallback = byKind(4, 0),
         .check =
             [](const Experiment& e) {
                 const double reach = e.real("schedule.reach");
                 return reach > 0 && reach < 1 ? Text::tr("schedule.reach must be 0, or a factor of at least 1.")
                                               : Text();
             }},
        {.key = "schedule.trial_fraction",
         .label = Text::tr("Trial length"),
         .help = Text::tr(
             "The length of a trial as a share of its stage. 0 fits the trials into a fifth of the run's steps."),
         .range = Range::between(0, 1),
         .fallback = byKind(0.0, 0.1)},
        {.key = "schedule.min_trial_steps",
         .label = Text::tr("Shortest trial"),
         .help = Text::tr("A trial is at least this many steps long, if the run has room for that."),
         .type = OptionType::Integer,
         .range = Range::between(1, 1e6),
         .fallback = byMethod(byKind(10, 3), byKind(1, 3))},
        {.key = "schedule.keep_winner",
         .label = Text::tr("Keep the winning trial"),
         .help = Text::tr("Goes on from the end of the best trial, instead of repeating its steps. With a tolerance, "
                          "not in the first stage."),
         .type = OptionType::Flag,
         .fallback = byKind(true, false)},
        {.key = "schedule.cooldown",
         .label = Text::tr("Cool-down"),
         .help = Text::tr("The last share of the run, over which the rate falls in a straight line to zero."),
         .range = Range::belowOne(),
         .fallback = defaultCooldown},
        {.key = "schedule.kappa",
         .label = Text::tr("Exploration κ"),
         .help = Text::tr("The next trial minimises mean − κ × deviation. A larger κ explores more."),
         .range = Range::atLeast(0),
         .fallback = byKind(4, 1e6)},
    };
}

std::vector<Option> scoreOptions() {
    const Condition forecasts = when("schedule.score", {"forecast"});
    return {
        {.key = "schedule.score",
         .label = Text::tr("Trial score"),
         .help = Text::tr("What ranks the trials: the validation loss of their averaged weights, "
                          "or their loss forecast to the end of the stage."),
         .type = OptionType::Choice,
         .choices = {{"average", Text::tr("Averaged weights")}, {"forecast", Text::tr("Exponential forecast")}},
         .fallback = byKind(std::string("average"), std::string("forecast"))},
        {.key = "schedule.average_fraction",
         .label = Text::tr("Averaged share"),
         .help = Text::tr("The last share of a trial whose weights are averaged."),
         .range = Range::between(0, 1),
         .fallback = 0.75,
         .applies = when("schedule.score", {"average"})},
        {.key = "schedule.tolerance",
         .label = Text::tr("Tolerance"),
         .help = Text::tr("A rate may fall short of the best trial's progress by this share. The first stage takes the "
                          "lowest such rate, and the last the highest. 0 always takes the best trial's."),
         .range = Range::belowOne(),
         .fallback = byKind(0.1, 0),
         .applies = when("schedule.score", {"average"})},
        {.key = "schedule.training_loss_stages",
         .label = Text::tr("Stages on the training loss"),
         .help = Text::tr("Stages that forecast the training loss. Later ones forecast the validation loss."),
         .type = OptionType::Integer,
         .range = Range::between(0, 1e6),
         .fallback = 4,
         .applies = forecasts},
        {.key = "schedule.trial_evaluations",
         .label = Text::tr("Evaluations in a trial"),
         .help = Text::tr("Measurements of the validation loss that a forecast rests on."),
         .type = OptionType::Integer,
         .range = Range::between(1, 1000),
         .fallback = 16,
         .applies = forecasts},
        {.key = "schedule.outlier_fraction",
         .label = Text::tr("Outlier share"),
         .help = Text::tr("The share of training losses that each pass may drop before a forecast."),
         .range = Range::between(0, 0.5),
         .fallback = 0.03,
         .applies = forecasts},
        {.key = "schedule.outlier_passes",
         .label = Text::tr("Outlier passes"),
         .help = Text::tr("How often outliers are dropped from the training losses before a forecast."),
         .type = OptionType::Integer,
         .range = Range::between(0, 100),
         .fallback = 10,
         .applies = forecasts},
    };
}

} // namespace

bool followsGivenRate(const Experiment& experiment) {
    return searchesRate(experiment) ? experiment.integer("schedule.warmup") > 0
                                    : experiment.text("schedule.kind") != "file";
}

Section scheduleSection() {
    Section section{"schedule", Text::tr("Learning-rate schedule"), fixedOptions()};
    for (const auto& group : {stageOptions(), scoreOptions()}) {
        for (Option option : group) {
            if (!option.applies) {
                option.applies = searchesRate;
            }
            section.options.push_back(std::move(option));
        }
    }
    return section;
}

} // namespace paceline
