#include "experiment/options/sections.h"
#include "methods/parameter_server/description/keys.h"

namespace paceline {
namespace {

Value defaultServerRate(const Experiment& experiment) {
    if (experiment[keys::server::rule] == ShardRuleKind::RmsProp) {
        return 1e-4;
    }
    return experiment[keys::server::rule] == ShardRuleKind::Adadelta ? 1.0 : 1e-3;
}

Value defaultServerEpsilon(const Experiment& experiment) {
    using enum ShardRuleKind;
    const ShardRuleKind rule = experiment[keys::server::rule];
    return rule == RmsProp ? 1e-4 : rule == Adagrad ? 1e-10 : rule == Adadelta ? 1e-6 : 1e-8;
}

bool usesGivenServerRate(const Experiment& experiment) {
    return hasServerRate(experiment) && followsGivenRate(experiment);
}

Text checkStragglers(const Experiment& experiment) {
    return experiment[keys::server::stragglers] > experiment[keys::server::workers]
               ? Text::tr("server.stragglers (%1) is above server.workers (%2).")
                     .arg(experiment[keys::server::stragglers])
                     .arg(experiment[keys::server::workers])
               : Text();
}

std::vector<Option> clusterOptions() {
    const Condition isServer = when(keys::method, {"parameter-server"});
    const Condition hasWorkers =
        when(keys::server::algorithm, {ServerAlgorithm::Downpour, ServerAlgorithm::Easgd, ServerAlgorithm::Eamsgd});
    return {
        {.handle = keys::server::algorithm,
         .label = Text::tr("Algorithm"),
         .help = Text::tr("What a worker pushes: its update, its pull on a shared centre, or its whole weights."),
         .choices = {{"downpour", Text::tr("Downpour"), ServerAlgorithm::Downpour},
                     {"easgd", Text::tr("EASGD: elastic averaging"), ServerAlgorithm::Easgd},
                     {"eamsgd", Text::tr("EAMSGD: elastic averaging with momentum"), ServerAlgorithm::Eamsgd},
                     {"single", Text::tr("Single worker"), ServerAlgorithm::Single}},
         .fallback = "downpour",
         .applies = isServer,
         .common = true,
         .shapesState = true},
        {.handle = keys::server::workers,
         .label = Text::tr("Workers"),
         .help = Text::tr("Each trains on a thread of its own, and they share the steps."),
         .range = Range::between(1, 256),
         .fallback = [](const Experiment& e) { return e[keys::server::algorithm] == ServerAlgorithm::Single ? 1 : 4; },
         .applies = hasWorkers,
         .common = true,
         .shapesState = true},
        {.handle = keys::server::partition,
         .label = Text::tr("Partition"),
         .help = Text::tr("Whether all workers draw from all rows, or how the rows are dealt to them."),
         .choices = {{"shared", Text::tr("Shared: all rows"), WorkerRows::Shared},
                     {"iid", Text::tr("IID: alike"), WorkerRows::Iid},
                     {"dirichlet", Text::tr("Dirichlet: skewed labels"), WorkerRows::Dirichlet}},
         .fallback = "shared",
         .applies = hasWorkers,
         .common = true,
         .shapesState = true},
        {.handle = keys::server::dirichletAlpha,
         .label = Text::tr("Dirichlet α"),
         .help = Text::tr("The smaller it is, the fewer classes each worker has."),
         .range = Range::between(1e-6, 1e6),
         .fallback = 0.5,
         .applies = when(keys::server::partition, {WorkerRows::Dirichlet}),
         .common = true,
         .shapesState = true},
        {.handle = keys::server::minRows,
         .label = Text::tr("Fewest rows"),
         .help = Text::tr("A worker with fewer is topped up from the largest."),
         .range = Range::between(1, 1e9),
         .fallback = 10,
         .applies = when(keys::server::partition, {WorkerRows::Dirichlet}),
         .shapesState = true},
        {.handle = keys::server::shards,
         .label = Text::tr("Shards"),
         .help = Text::tr("The parts that the parameters are cut into. Each serves one message at a time."),
         .range = Range::between(1, 1024),
         .fallback = 2,
         .applies = isServer,
         .common = true,
         .shapesState = true},
        {.handle = keys::server::period,
         .label = Text::tr("Period"),
         .help = Text::tr("The local steps between a worker's pushes."),
         .range = Range::between(1, 10000),
         .fallback = 1,
         .applies = isServer},
        {.handle = keys::server::alpha,
         .label = Text::tr("Moving rate α"),
         .help = Text::tr("The share of their distance by which a worker and the centre approach each other."),
         .range = {.low = 0, .high = 1, .excludesLow = true},
         .fallback = 0.05,
         .applies = when(keys::server::algorithm, {ServerAlgorithm::Easgd, ServerAlgorithm::Eamsgd})},
        {.handle = keys::server::maxStaleness,
         .label = Text::tr("Staleness bound"),
         .help = Text::tr("The most updates that may come between a worker's pull and its push. 0 trains in "
                          "synchronous rounds. Left out, there is no bound."),
         .range = Range::between(0, 1e9),
         .applies = hasWorkers},
        {.handle = keys::server::stragglers,
         .label = Text::tr("Stragglers"),
         .help = Text::tr("How many workers, counted from the last, are slowed on purpose."),
         .range = Range::between(0, 256),
         .fallback = 0,
         .applies = hasWorkers,
         .check = checkStragglers},
        {.handle = keys::server::slowdown,
         .label = Text::tr("Slowdown"),
         .help = Text::tr("How many times as long a straggler's step takes."),
         .range = Range::between(1, 1000),
         .fallback = 5,
         .applies = [hasWorkers](const Experiment& e) { return hasWorkers(e) && e[keys::server::stragglers] > 0; }},
    };
}

std::vector<Option> ruleOptions() {
    const Condition isRmsProp = when(keys::server::rule, {ShardRuleKind::RmsProp});
    const Condition isAdamLike = when(keys::server::rule, {ShardRuleKind::Adam, ShardRuleKind::Adamax});
    return {
        {.handle = keys::server::rule,
         .label = Text::tr("Rule"),
         .help = Text::tr("What a shard does with a push. Add takes finished updates, the others take gradients."),
         .choices = {{"add", Text::tr("Add the update"), ShardRuleKind::Add},
                     {"rmsprop", Text::tr("RMSProp"), ShardRuleKind::RmsProp},
                     {"adam", Text::tr("Adam"), ShardRuleKind::Adam},
                     {"adamax", Text::tr("Adamax"), ShardRuleKind::Adamax},
                     {"adagrad", Text::tr("Adagrad"), ShardRuleKind::Adagrad},
                     {"adadelta", Text::tr("Adadelta"), ShardRuleKind::Adadelta}},
         .fallback = "add",
         .applies = when(keys::server::algorithm, {ServerAlgorithm::Downpour}),
         .common = true,
         .shapesState = true},
        {.handle = keys::server::lr,
         .label = Text::tr("Rule's rate"),
         .help = Text::tr("The rule's own learning rate. The schedule steers it in place of optimizer.lr."),
         .range = Range::positive(),
         .fallback = defaultServerRate,
         .applies = usesGivenServerRate,
         .common = true},
        {.handle = keys::server::rmspropMode,
         .label = Text::tr("RMSProp runs"),
         .help = Text::tr("Whether the shards keep one state for all workers, or each worker keeps its own."),
         .choices = {{"global", Text::tr("On the shards"), RulePlace::Global},
                     {"local", Text::tr("On each worker"), RulePlace::Local}},
         .fallback = "global",
         .applies = isRmsProp,
         .shapesState = true},
        {.handle = keys::server::momentum,
         .label = Text::tr("Rule's momentum"),
         .help = Text::tr("The share of RMSProp's last update that carries into the next."),
         .range = Range::belowOne(),
         .fallback = 0.9,
         .applies = isRmsProp},
        {.handle = keys::server::rho,
         .label = Text::tr("Rule's ρ"),
         .help = Text::tr("Decay of the rule's running means."),
         .range = Range::belowOne(),
         .fallback = [](const Experiment& e) { return e[keys::server::rule] == ShardRuleKind::RmsProp ? 0.95 : 0.9; },
         .applies = when(keys::server::rule, {ShardRuleKind::RmsProp, ShardRuleKind::Adadelta})},
        {.handle = keys::server::beta1,
         .label = Text::tr("Rule's β₁"),
         .help = Text::tr("Decay of the running mean of the pushes."),
         .range = Range::belowOne(),
         .fallback = 0.9,
         .applies = isAdamLike},
        {.handle = keys::server::beta2,
         .label = Text::tr("Rule's β₂"),
         .help = Text::tr("Decay of the running size of the pushes."),
         .range = Range::belowOne(),
         .fallback = 0.999,
         .applies = isAdamLike},
        {.handle = keys::server::stepDivisor,
         .label = Text::tr("Step divisor"),
         .help = Text::tr("Adam's bias correction counts this many pushes as one step."),
         .range = Range::between(1, 1e10),
         .fallback = 72,
         .applies = when(keys::server::rule, {ShardRuleKind::Adam})},
        {.handle = keys::server::lrDecay,
         .label = Text::tr("Rate decay"),
         .help = Text::tr("Adagrad divides its rate by 1 + this × the pushes so far."),
         .range = Range::atLeast(0),
         .fallback = 1e-6,
         .applies = when(keys::server::rule, {ShardRuleKind::Adagrad})},
        {.handle = keys::server::epsilon,
         .label = Text::tr("Rule's ε"),
         .help = Text::tr("Keeps the divisor away from zero."),
         .range = Range::between(1e-30, 1e6),
         .fallback = defaultServerEpsilon,
         .applies = hasServerRate},
    };
}

} // namespace

bool hasServerRate(const Experiment& experiment) {
    return experiment.applies(keys::server::rule) && experiment[keys::server::rule] != ShardRuleKind::Add;
}

RealKey steeredRateKey(const Experiment& experiment) {
    return hasServerRate(experiment) ? keys::server::lr : keys::optimizer::lr;
}

Section serverSection() {
    std::vector<Option> options = clusterOptions();
    for (Option& option : ruleOptions()) {
        options.push_back(std::move(option));
    }
    return {"server", Text::tr("Parameter server"), std::move(options)};
}

} // namespace paceline
