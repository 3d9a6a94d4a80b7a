#include "base/error.h"
#include "experiment/options/sections.h"
#include "experiment/rate_changes.h"
#include "methods/parameter_server/description/keys.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

Default byKind(Value forSearch, Value forAutolrs) {
    return [forSearch = std::move(forSearch), forAutolrs = std::move(forAutolrs)](const Experiment& experiment) {
        return experiment[keys::schedule::kind] == ScheduleKind::AutoLrs ? forAutolrs : forSearch;
    };
}

/// Schedule-Free's authors advise one, and it is part of what `linear` means.
Value defaultWarmup(const Experiment& experiment) {
    const bool needsOne = experiment[keys::schedule::kind] == ScheduleKind::Linear ||
                          (isScheduleFree(experiment) && isSteered(experiment) && !searchesRate(experiment));
    return needsOne ? scheduledSteps(experiment) / 20 : 0;
}

/// A share of what the warm-up leaves, so that a long one does not crowd out the climb.
Value defaultCooldown(const Experiment& experiment) {
    if (experiment[keys::schedule::kind] == ScheduleKind::AutoLrs) {
        return 0.0;
    }
    const auto steps = static_cast<double>(std::max<std::int64_t>(scheduledSteps(experiment), 1));
    const double left = std::max(1 - static_cast<double>(experiment[keys::schedule::warmup]) / steps, 0.0);
    return std::round(500 * left) / 1000;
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

/// A hundred times the rule's usual rate, or about.
double highestUsefulRate(const Experiment& experiment) {
    if (hasServerRate(experiment)) {
        const ShardRuleKind rule = experiment[keys::server::rule];
        return rule == ShardRuleKind::Adagrad ? 1 : (rule == ShardRuleKind::Adadelta ? 10 : 0.1);
    }
    if (experiment.isOneOf(keys::optimizer::kind, {OptimizerKind::Sgd, OptimizerKind::Adagrad})) {
        return 1;
    }
    return experiment.isOneOf(keys::optimizer::kind,
                              {OptimizerKind::Adadelta, OptimizerKind::Prodigy, OptimizerKind::ScheduleFreeSgd})
               ? 10
               : 0.1;
}

/// AutoLRS tries the whole range. A climb goes only as far as it pays, so its range is merely a guard.
double rangeFactor(const Experiment& experiment) {
    return experiment[keys::schedule::kind] == ScheduleKind::AutoLrs ? 1 : 100;
}

Value defaultMaxRate(const Experiment& experiment) {
    return highestUsefulRate(experiment) * rangeFactor(experiment);
}

Value defaultStartRate(const Experiment& experiment) {
    if (experiment[keys::schedule::warmup] > 0) {
        return experiment[steeredRateKey(experiment)];
    }
    // Momentum adds up 1 / (1 − momentum) gradients.
    const bool isSgd = !hasServerRate(experiment) && experiment[keys::optimizer::kind] == OptimizerKind::Sgd;
    const double share = isSgd ? std::round(1e4 * (1 - experiment[keys::optimizer::momentum])) / 1e3 : 1;
    // A narrow range still needs room to climb.
    const double room = experiment[keys::schedule::maxLr] / 16;
    return std::max(std::min(highestUsefulRate(experiment) * share / 200, room), experiment[keys::schedule::minLr]);
}

Value defaultMinRate(const Experiment& experiment) {
    const double usual = highestUsefulRate(experiment) / 1e4 / rangeFactor(experiment);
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

std::vector<Option> searchOptions() {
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
         .fallback = defaultMaxRate,
         .common = true},
        {.handle = keys::schedule::startLr,
         .label = Text::tr("First rate"),
         .help =
             Text::tr("Where the climb starts. By default, half of the optimiser's usual rate, or the warm-up's last."),
         .range = Range::between(1e-30, 1e20),
         .fallback = defaultStartRate,
         .applies =
             [](const Experiment& e) { return searchesRate(e) && e[keys::schedule::kind] == ScheduleKind::Search; }},
        {.handle = keys::schedule::keepWinner,
         .label = Text::tr("Keep the winning trial"),
         .help = Text::tr("Goes on from the end of the winning trial, instead of repeating its steps."),
         .fallback = byKind(true, false)},
        {.handle = keys::schedule::cooldown,
         .label = Text::tr("Cool-down"),
         .help = Text::tr("The last share of the run, over which the rate falls in a straight line to zero."),
         .range = Range::belowOne(),
         .fallback = defaultCooldown},
    };
}

std::vector<Option> autoLrsOptions() {
    // A round is worth many steps.
    const auto firstStage = [](const Experiment& e) { return hasClients(e) ? 10 : 1000; };
    return {
        {.handle = keys::schedule::stageSteps,
         .label = Text::tr("First stage"),
         .help = Text::tr("Steps in the first stage; each later one is twice as long. 0 fits the stages to the run."),
         .range = Range::between(0, 1e10),
         .fallback = firstStage},
        {.handle = keys::schedule::stages,
         .label = Text::tr("Growing stages"),
         .help =
             Text::tr("The stage at which the doubling ends. Fitted stages number this many, or fewer in a short run."),
         .range = Range::between(1, 20),
         .fallback = 4},
        {.handle = keys::schedule::trials,
         .label = Text::tr("Trials in the first stage"),
         .help = Text::tr("Rates to try at the start, anywhere in the range."),
         .range = Range::between(1, 100),
         .fallback = 10},
        {.handle = keys::schedule::laterTrials,
         .label = Text::tr("Trials in later stages"),
         .help = Text::tr("Rates to try in each stage after the first."),
         .range = Range::between(1, 100),
         .fallback = [](const Experiment& e) { return e.value(keys::schedule::trials); }},
        {.handle = keys::schedule::trialFraction,
         .label = Text::tr("Trial length"),
         .help = Text::tr("The length of a trial as a share of its stage."),
         .range = Range::between(0, 1),
         .fallback = 0.1},
        {.handle = keys::schedule::minTrialSteps,
         .label = Text::tr("Shortest trial"),
         .help = Text::tr("A trial is at least this many steps long, if the run has room for that."),
         .range = Range::between(1, 1e6),
         .fallback = 3},
        {.handle = keys::schedule::kappa,
         .label = Text::tr("Exploration κ"),
         .help = Text::tr("The next trial minimises mean − κ × deviation. A larger κ explores more."),
         .range = Range::atLeast(0),
         .fallback = 1e6},
        {.handle = keys::schedule::trainingLossStages,
         .label = Text::tr("Stages on the training loss"),
         .help = Text::tr("Stages that forecast the training loss. Later ones forecast the validation loss."),
         .range = Range::between(0, 1e6),
         .fallback = 4},
        {.handle = keys::schedule::trialEvaluations,
         .label = Text::tr("Evaluations in a trial"),
         .help = Text::tr("Measurements of the validation loss that a forecast rests on."),
         .range = Range::between(1, 1000),
         .fallback = 16},
        {.handle = keys::schedule::outlierFraction,
         .label = Text::tr("Outlier share"),
         .help = Text::tr("The share of training losses that each pass may drop before a forecast."),
         .range = Range::between(0, 0.5),
         .fallback = 0.03},
        {.handle = keys::schedule::outlierPasses,
         .label = Text::tr("Outlier passes"),
         .help = Text::tr("How often outliers are dropped from the training losses before a forecast."),
         .range = Range::between(0, 100),
         .fallback = 10},
    };
}

} // namespace

bool followsGivenRate(const Experiment& experiment) {
    return searchesRate(experiment) ? experiment[keys::schedule::warmup] > 0
                                    : experiment[keys::schedule::kind] != ScheduleKind::File;
}

Section scheduleSection() {
    Section section{"schedule", Text::tr("Learning-rate schedule"), fixedOptions()};
    const auto add = [&section](std::vector<Option> options, const Condition& applies) {
        for (Option& option : options) {
            option.applies = option.applies ? option.applies : applies;
            section.options.push_back(std::move(option));
        }
    };
    add(searchOptions(), searchesRate);
    add(autoLrsOptions(),
        [](const Experiment& e) { return searchesRate(e) && e[keys::schedule::kind] == ScheduleKind::AutoLrs; });
    return section;
}

} // namespace paceline
