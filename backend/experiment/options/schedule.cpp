#include "base/error.h"
#include "experiment/options/sections.h"
#include "experiment/rate_changes.h"
#include "methods/parameter_server/description/keys.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

/// `search` and `autolrs` are one controller with two sets of defaults.
Default byKind(Value forSearch, Value forAutolrs) {
    return [forSearch = std::move(forSearch), forAutolrs = std::move(forAutolrs)](const Experiment& experiment) {
        return experiment[keys::schedule::kind] == ScheduleKind::AutoLrs ? forAutolrs : forSearch;
    };
}

/// A round is worth many steps, so a federated search counts in smaller numbers.
Default byMethod(Default forSteps, Default forRounds) {
    return [forSteps = std::move(forSteps), forRounds = std::move(forRounds)](const Experiment& experiment) {
        return hasClients(experiment) ? forRounds(experiment) : forSteps(experiment);
    };
}

/// Schedule-Free's authors advise one, and it is part of what `linear` means.
Value defaultWarmup(const Experiment& experiment) {
    const bool needsOne = experiment[keys::schedule::kind] == ScheduleKind::Linear ||
                          (isScheduleFree(experiment) && isSteered(experiment) && !searchesRate(experiment));
    return needsOne ? scheduledSteps(experiment) / 20 : 0;
}

/// A share of what the warm-up leaves, so that a long one does not crowd out the stages.
Value defaultCooldown(const Experiment& experiment) {
    if (experiment[keys::schedule::kind] == ScheduleKind::AutoLrs) {
        return 0.0;
    }
    const auto steps = static_cast<double>(std::max<std::int64_t>(scheduledSteps(experiment), 1));
    const double left = std::max(1 - static_cast<double>(experiment[keys::schedule::warmup]) / steps, 0.0);
    return std::round(700 * left) / 1000;
}

Text checkWarmup(const Experiment& experiment) {
    const std::int64_t warmup = experiment[keys::schedule::warmup];
    return searchesRate(experiment) && warmup >= scheduledSteps(experiment)
               ? Text::tr("schedule.warmup (%1) takes the whole run, which leaves nothing to search.").arg(warmup)
               : Text();
}

Text checkKind(const Experiment& experiment) {
    return !isSteered(experiment) &&
                   experiment.isOneOf(keys::schedule::kind,
                                      {ScheduleKind::Search, ScheduleKind::AutoLrs, ScheduleKind::File})
               ? Text::tr("schedule.kind must be constant, step, cosine or linear for the method %1.")
                     .arg(experiment[keys::method])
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
    if (hasServerRate(experiment)) {
        const ShardRuleKind rule = experiment[keys::server::rule];
        return rule == ShardRuleKind::Adagrad ? 1 : (rule == ShardRuleKind::Adadelta ? 10 : 0.1);
    }
    if (experiment.isOneOf(keys::optimizer::kind, {OptimizerKind::Sgd, OptimizerKind::Adagrad})) {
        return 1;
    }
    return experiment.isOneOf(keys::optimizer::kind, {OptimizerKind::Adadelta, OptimizerKind::ScheduleFreeSgd}) ? 10
                                                                                                                : 0.1;
}

Value defaultMinRate(const Experiment& experiment) {
    const double usual = highestUsefulRate(experiment) / 1e4;
    const bool maxIsLower = experiment.given().contains("schedule.max_lr") && experiment[keys::schedule::maxLr] < usual;
    return maxIsLower ? experiment[keys::schedule::maxLr] / 100 : usual;
}

Text checkRange(const Experiment& experiment) {
    const double low = experiment[keys::schedule::minLr];
    const double high = experiment[keys::schedule::maxLr];
    return low > high
               ? Text::tr("schedule.min_lr (%1) is above schedule.max_lr (%2). Swap them, or raise schedule.max_lr.")
                     .arg(low)
                     .arg(high)
               : Text();
}

std::vector<Option> fixedOptions() {
    const Condition isStep = when(keys::schedule::kind, {ScheduleKind::Step});
    return {
        {.handle = keys::schedule::kind,
         .label = Text::tr("Schedule"),
         .help = Text::tr("How the learning rate is set. A search finds it while training, so there is none to tune."),
         .choices = {{"search", Text::tr("Search"), ScheduleKind::Search},
                     {"autolrs", Text::tr("AutoLRS as published"), ScheduleKind::AutoLrs},
                     {"constant", Text::tr("Constant"), ScheduleKind::Constant},
                     {"step", Text::tr("Step drops"), ScheduleKind::Step},
                     {"cosine", Text::tr("Cosine"), ScheduleKind::Cosine},
                     {"linear", Text::tr("Straight fall"), ScheduleKind::Linear},
                     {"file", Text::tr("From a file"), ScheduleKind::File}},
         .fallback = "constant",
         .applies = followsSchedule,
         .check = checkKind,
         .common = true},
        {.handle = keys::schedule::file,
         .label = Text::tr("Schedule file"),
         .help =
             Text::tr("A table of step and lr, such as a run's exported schedule. A rate holds until the next row."),
         .applies = when(keys::schedule::kind, {ScheduleKind::File}),
         .check =
             [](const Experiment& e) {
                 return e.has(keys::schedule::file) ? Text() : Text::tr("Set schedule.file to the schedule to replay.");
             },
         .common = true},
        {.handle = keys::schedule::warmup,
         .label = Text::tr("Warm-up"),
         .help = Text::tr("Steps over which the rate first rises in a straight line to optimizer.lr."),
         .range = Range::between(0, 1e10),
         .fallback = defaultWarmup,
         .applies =
             [](const Experiment& e) { return followsSchedule(e) && e[keys::schedule::kind] != ScheduleKind::File; },
         .check = checkWarmup},
        {.handle = keys::schedule::dropEvery,
         .label = Text::tr("Steps between drops"),
         .help = Text::tr("With 0, the rate drops at half and at three quarters of the run."),
         .range = Range::between(0, 1e10),
         .fallback = 0,
         .applies = isStep},
        {.handle = keys::schedule::dropFactor,
         .label = Text::tr("Drop factor"),
         .help = Text::tr("What each drop multiplies the rate by."),
         .range = {.low = 0, .high = 1, .excludesLow = true},
         .fallback = 0.1,
         .applies = isStep},
        {.handle = keys::schedule::finalLr,
         .label = Text::tr("Final rate"),
         .help = Text::tr("The rate at which the cosine ends."),
         .range = Range::atLeast(0),
         .fallback = 0,
         .applies = when(keys::schedule::kind, {ScheduleKind::Cosine})},
        {.handle = keys::schedule::manual,
         .label = Text::tr("Rates set by hand"),
         .help = Text::tr("Rates that take over after so many computed steps, as in “500: 0.01, 900: 0.001”. "
                          "Setting the rate of a running run adds to them."),
         .applies = isSteered,
         .check = checkManual},
    };
}

std::vector<Option> stageOptions() {
    return {
        {.handle = keys::schedule::minLr,
         .label = Text::tr("Lowest rate"),
         .help = Text::tr("The bottom of the range to search."),
         .range = Range::between(1e-20, 1e20),
         .fallback = defaultMinRate,
         .check = checkRange,
         .common = true},
        {.handle = keys::schedule::maxLr,
         .label = Text::tr("Highest rate"),
         .help = Text::tr("The top of the range to search."),
         .range = Range::between(1e-18, 1e20),
         .fallback = highestUsefulRate,
         .common = true},
        {.handle = keys::schedule::stageSteps,
         .label = Text::tr("First stage"),
         .help = Text::tr("Steps in the first stage; each later one is twice as long. 0 fits the stages to the run."),
         .range = Range::between(0, 1e10),
         .fallback = byMethod(byKind(0, 1000), byKind(0, 10))},
        {.handle = keys::schedule::stages,
         .label = Text::tr("Growing stages"),
         .help =
             Text::tr("The stage at which the doubling ends. Fitted stages number this many, or fewer in a short run."),
         .range = Range::between(1, 20),
         .fallback = byKind(3, 4)},
        {.handle = keys::schedule::trials,
         .label = Text::tr("Trials in the first stage"),
         .help = Text::tr("Rates to try at the start, anywhere in the range."),
         .range = Range::between(1, 100),
         .fallback = byKind(7, 10)},
        {.handle = keys::schedule::laterTrials,
         .label = Text::tr("Trials in later stages"),
         .help = Text::tr("Rates to try in each stage after the first."),
         .range = Range::between(1, 100),
         .fallback =
             [](const Experiment& e) {
                 return e[keys::schedule::kind] == ScheduleKind::AutoLrs ? e.value(keys::schedule::trials) : Value(4);
             }},
        {.handle = keys::schedule::reach,
         .label = Text::tr("Reach"),
         .help = Text::tr("Later stages search within this factor of the current rate. 0 searches the whole range."),
         .range = Range::between(0, 1e6),
         .fallback = byKind(4, 0),
         .check =
             [](const Experiment& e) {
                 const double reach = e[keys::schedule::reach];
                 return reach > 0 && reach < 1 ? Text::tr("schedule.reach must be 0, or a factor of at least 1.")
                                               : Text();
             }},
        {.handle = keys::schedule::trialFraction,
         .label = Text::tr("Trial length"),
         .help = Text::tr(
             "The length of a trial as a share of its stage. 0 fits the trials into a fifth of the run's steps."),
         .range = Range::between(0, 1),
         .fallback = byKind(0.0, 0.1)},
        {.handle = keys::schedule::minTrialSteps,
         .label = Text::tr("Shortest trial"),
         .help = Text::tr("A trial is at least this many steps long, if the run has room for that."),
         .range = Range::between(1, 1e6),
         .fallback = byMethod(byKind(10, 3), byKind(1, 3))},
        {.handle = keys::schedule::keepWinner,
         .label = Text::tr("Keep the winning trial"),
         .help = Text::tr("Goes on from the end of the best trial, instead of repeating its steps. With a tolerance, "
                          "not in the first stage."),
         .fallback = byKind(true, false)},
        {.handle = keys::schedule::cooldown,
         .label = Text::tr("Cool-down"),
         .help = Text::tr("The last share of the run, over which the rate falls in a straight line to zero."),
         .range = Range::belowOne(),
         .fallback = defaultCooldown},
        {.handle = keys::schedule::kappa,
         .label = Text::tr("Exploration κ"),
         .help = Text::tr("The next trial minimises mean − κ × deviation. A larger κ explores more."),
         .range = Range::atLeast(0),
         .fallback = byKind(4, 1e6)},
    };
}

std::vector<Option> scoreOptions() {
    const Condition forecasts = when(keys::schedule::score, {TrialScore::Forecast});
    return {
        {.handle = keys::schedule::score,
         .label = Text::tr("Trial score"),
         .help = Text::tr("What ranks the trials: the validation loss of their averaged weights, "
                          "or their loss forecast to the end of the stage."),
         .choices = {{"average", Text::tr("Averaged weights"), TrialScore::Average},
                     {"forecast", Text::tr("Exponential forecast"), TrialScore::Forecast}},
         .fallback = byKind(std::string("average"), std::string("forecast"))},
        {.handle = keys::schedule::averageFraction,
         .label = Text::tr("Averaged share"),
         .help = Text::tr("The last share of a trial whose weights are averaged."),
         .range = Range::between(0, 1),
         .fallback = 0.75,
         .applies = when(keys::schedule::score, {TrialScore::Average})},
        {.handle = keys::schedule::tolerance,
         .label = Text::tr("Tolerance"),
         .help = Text::tr("A rate may fall short of the best trial's progress by this share. The first stage takes the "
                          "lowest such rate, and the last the highest. 0 always takes the best trial's."),
         .range = Range::belowOne(),
         .fallback = byKind(0.1, 0),
         .applies = when(keys::schedule::score, {TrialScore::Average})},
        {.handle = keys::schedule::trainingLossStages,
         .label = Text::tr("Stages on the training loss"),
         .help = Text::tr("Stages that forecast the training loss. Later ones forecast the validation loss."),
         .range = Range::between(0, 1e6),
         .fallback = 4,
         .applies = forecasts},
        {.handle = keys::schedule::trialEvaluations,
         .label = Text::tr("Evaluations in a trial"),
         .help = Text::tr("Measurements of the validation loss that a forecast rests on."),
         .range = Range::between(1, 1000),
         .fallback = 16,
         .applies = forecasts},
        {.handle = keys::schedule::outlierFraction,
         .label = Text::tr("Outlier share"),
         .help = Text::tr("The share of training losses that each pass may drop before a forecast."),
         .range = Range::between(0, 0.5),
         .fallback = 0.03,
         .applies = forecasts},
        {.handle = keys::schedule::outlierPasses,
         .label = Text::tr("Outlier passes"),
         .help = Text::tr("How often outliers are dropped from the training losses before a forecast."),
         .range = Range::between(0, 100),
         .fallback = 10,
         .applies = forecasts},
    };
}

} // namespace

bool followsGivenRate(const Experiment& experiment) {
    return searchesRate(experiment) ? experiment[keys::schedule::warmup] > 0
                                    : experiment[keys::schedule::kind] != ScheduleKind::File;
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
