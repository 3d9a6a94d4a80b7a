#include "core/options/sections.h"

namespace paceline {
namespace {

Value defaultServerRate(const Experiment& experiment) {
    if (experiment.text("server.rule") == "rmsprop") {
        return 1e-4;
    }
    return experiment.text("server.rule") == "adadelta" ? 1.0 : 1e-3;
}

Value defaultServerEpsilon(const Experiment& experiment) {
    const std::string rule = experiment.text("server.rule");
    return rule == "rmsprop" ? 1e-4 : rule == "adagrad" ? 1e-10 : rule == "adadelta" ? 1e-6 : 1e-8;
}

bool usesGivenServerRate(const Experiment& experiment) {
    return hasServerRate(experiment) && followsGivenRate(experiment);
}

Text checkStragglers(const Experiment& experiment) {
    return experiment.integer("server.stragglers") > experiment.integer("server.workers")
               ? Text::tr("server.stragglers (%1) is above server.workers (%2).")
                     .arg(experiment.integer("server.stragglers"))
                     .arg(experiment.integer("server.workers"))
               : Text();
}

std::vector<Option> clusterOptions() {
    const Condition isServer = when("method", {"parameter-server"});
    const Condition hasWorkers = when("server.algorithm", {"downpour", "easgd", "eamsgd"});
    return {
        {.key = "server.algorithm",
         .label = Text::tr("Algorithm"),
         .help = Text::tr("What a worker pushes: its update, its pull on a shared centre, or its whole weights."),
         .type = OptionType::Choice,
         .choices = {{"downpour", Text::tr("Downpour")},
                     {"easgd", Text::tr("EASGD: elastic averaging")},
                     {"eamsgd", Text::tr("EAMSGD: elastic averaging with momentum")},
                     {"single", Text::tr("Single worker")}},
         .fallback = "downpour",
         .applies = isServer,
         .common = true},
        {.key = "server.workers",
         .label = Text::tr("Workers"),
         .help = Text::tr("Each trains on a thread of its own, and they share the steps."),
         .type = OptionType::Integer,
         .range = Range::between(1, 256),
         .fallback = [](const Experiment& e) { return e.text("server.algorithm") == "single" ? 1 : 4; },
         .applies = hasWorkers,
         .common = true},
        {.key = "server.shards",
         .label = Text::tr("Shards"),
         .help = Text::tr("The parts that the parameters are cut into, each served by a thread of its own."),
         .type = OptionType::Integer,
         .range = Range::between(1, 1024),
         .fallback = 2,
         .applies = isServer,
         .common = true},
        {.key = "server.period",
         .label = Text::tr("Period"),
         .help = Text::tr("The local steps between a worker's pushes."),
         .type = OptionType::Integer,
         .range = Range::between(1, 10000),
         .fallback = 1,
         .applies = isServer},
        {.key = "server.alpha",
         .label = Text::tr("Moving rate α"),
         .help = Text::tr("The share of their distance by which a worker and the centre approach each other."),
         .range = {.low = 0, .high = 1, .excludesLow = true},
         .fallback = 0.05,
         .applies = when("server.algorithm", {"easgd", "eamsgd"})},
        {.key = "server.max_staleness",
         .label = Text::tr("Staleness bound"),
         .help = Text::tr("The most updates that may come between a worker's pull and its push. 0 trains in "
                          "synchronous rounds. Left out, there is no bound."),
         .type = OptionType::Integer,
         .range = Range::between(0, 1e9),
         .applies = hasWorkers},
        {.key = "server.stragglers",
         .label = Text::tr("Stragglers"),
         .help = Text::tr("How many workers, counted from the last, are slowed on purpose."),
         .type = OptionType::Integer,
         .range = Range::between(0, 256),
         .fallback = 0,
         .applies = hasWorkers,
         .check = checkStragglers},
        {.key = "server.slowdown",
         .label = Text::tr("Slowdown"),
         .help = Text::tr("How many times as long a straggler's step takes."),
         .range = Range::between(1, 1000),
         .fallback = 5,
         .applies = [hasWorkers](const Experiment& e) { return hasWorkers(e) && e.integer("server.stragglers") > 0; }},
    };
}

std::vector<Option> ruleOptions() {
    const Condition isRmsProp = when("server.rule", {"rmsprop"});
    const Condition isAdamLike = when("server.rule", {"adam", "adamax"});
    return {
        {.key = "server.rule",
         .label = Text::tr("Rule"),
         .help = Text::tr("What a shard does with a push. Add takes finished updates, the others take gradients."),
         .type = OptionType::Choice,
         .choices = {{"add", Text::tr("Add the update")},
                     {"rmsprop", Text::tr("RMSProp")},
                     {"adam", Text::tr("Adam")},
                     {"adamax", Text::tr("Adamax")},
                     {"adagrad", Text::tr("Adagrad")},
                     {"adadelta", Text::tr("Adadelta")}},
         .fallback = "add",
         .applies = when("server.algorithm", {"downpour"}),
         .common = true},
        {.key = "server.lr",
         .label = Text::tr("Rule's rate"),
         .help = Text::tr("The rule's own learning rate. The schedule steers it in place of optimizer.lr."),
         .range = Range::positive(),
         .fallback = defaultServerRate,
         .applies = usesGivenServerRate,
         .common = true},
        {.key = "server.rmsprop_mode",
         .label = Text::tr("RMSProp runs"),
         .help = Text::tr("Whether the shards keep one state for all workers, or each worker keeps its own."),
         .type = OptionType::Choice,
         .choices = {{"global", Text::tr("On the shards")}, {"local", Text::tr("On each worker")}},
         .fallback = "global",
         .applies = isRmsProp},
        {.key = "server.momentum",
         .label = Text::tr("Rule's momentum"),
         .help = Text::tr("The share of RMSProp's last update that carries into the next."),
         .range = Range::belowOne(),
         .fallback = 0.9,
         .applies = isRmsProp},
        {.key = "server.rho",
         .label = Text::tr("Rule's ρ"),
         .help = Text::tr("Decay of the rule's running means."),
         .range = Range::belowOne(),
         .fallback = [](const Experiment& e) { return e.text("server.rule") == "rmsprop" ? 0.95 : 0.9; },
         .applies = when("server.rule", {"rmsprop", "adadelta"})},
        {.key = "server.beta1",
         .label = Text::tr("Rule's β₁"),
         .help = Text::tr("Decay of the running mean of the pushes."),
         .range = Range::belowOne(),
         .fallback = 0.9,
         .applies = isAdamLike},
        {.key = "server.beta2",
         .label = Text::tr("Rule's β₂"),
         .help = Text::tr("Decay of the running size of the pushes."),
         .range = Range::belowOne(),
         .fallback = 0.999,
         .applies = isAdamLike},
        {.key = "server.step_divisor",
         .label = Text::tr("Step divisor"),
         .help = Text::tr("Adam's bias correction counts this many pushes as one step."),
         .type = OptionType::Integer,
         .range = Range::between(1, 1e10),
         .fallback = 72,
         .applies = when("server.rule", {"adam"})},
        {.key = "server.lr_decay",
         .label = Text::tr("Rate decay"),
         .help = Text::tr("Adagrad divides its rate by 1 + this × the pushes so far."),
         .range = Range::atLeast(0),
         .fallback = 1e-6,
         .applies = when("server.rule", {"adagrad"})},
        {.key = "server.epsilon",
         .label = Text::tr("Rule's ε"),
         .help = Text::tr("Keeps the divisor away from zero."),
         .range = Range::between(1e-30, 1e6),
         .fallback = defaultServerEpsilon,
         .applies = hasServerRate},
    };
}

} // namespace

bool hasServerRate(const Experiment& experiment) {
    return experiment.applies("server.rule") && experiment.text("server.rule") != "add";
}

const char* steeredRateKey(const Experiment& experiment) {
    return hasServerRate(experiment) ? "server.lr" : "optimizer.lr";
}

Section serverSection() {
    std::vector<Option> options = clusterOptions();
    for (Option& option : ruleOptions()) {
        options.push_back(std::move(option));
    }
    return {"server", Text::tr("Parameter server"), std::move(options)};
}

} // namespace paceline
