#include "experiment/options/sections.h"
#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/defence.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/personalisation.h"
#include "methods/federated/description/rounds.h"
#include "methods/federated/description/timing.h"

namespace paceline {
namespace {

constexpr std::int64_t mostClientsWithoutRounds = 500;

Value defaultClientCount(const Experiment& experiment) {
    // Until the data says how many there are, other options are checked against the most there may be.
    const std::int64_t most = hasRounds(experiment) ? 100000 : mostClientsWithoutRounds;
    return hasClientsInData(experiment) ? most : 10;
}

Value defaultClientsPerRound(const Experiment& experiment) {
    return hasClientsInData(experiment) ? Value() : experiment.value(keys::federated::clients);
}

std::vector<Choice> algorithmChoices() {
    std::vector<Choice> choices;
    for (const Algorithm& algorithm : algorithms()) {
        choices.push_back({algorithm.name, algorithm.label});
    }
    return choices;
}

/// Each once, applying for all the algorithms that have it.
std::vector<Option> optionsOfAlgorithms(std::vector<Option> Algorithm::* side) {
    std::vector<Option> options;
    std::map<std::string, std::vector<std::string>> users;
    for (const Algorithm& algorithm : algorithms()) {
        for (const Option& option : algorithm.*side) {
            if (users[option.key].empty()) {
                options.push_back(option);
            }
            users[option.key].push_back(algorithm.name);
        }
    }
    for (Option& option : options) {
        option.applies = when(keys::federated::algorithm, users[option.key]);
    }
    return options;
}

Text checkClients(const Experiment& experiment) {
    return !hasRounds(experiment) && experiment[keys::federated::clients] > mostClientsWithoutRounds
               ? Text::tr(
                     "federated.clients may be at most %1 for this method, where each client hears from every other.")
                     .arg(mostClientsWithoutRounds)
               : Text();
}

Text checkClientsPerRound(const Experiment& experiment) {
    if (!experiment.has(keys::federated::clientsPerRound)) {
        return {};
    }
    const std::int64_t sampled = experiment[keys::federated::clientsPerRound];
    const std::int64_t all = experiment[keys::federated::clients];
    return sampled > all
               ? Text::tr("federated.clients_per_round (%1) is above federated.clients (%2).").arg(sampled).arg(all)
               : Text();
}

std::vector<Option> clientOptions() {
    return {
        {.handle = keys::federated::algorithm,
         .label = Text::tr("Algorithm"),
         .help = Text::tr("How clients train and how the server combines their updates."),
         .choices = algorithmChoices(),
         .fallback = algorithms().front().name,
         .applies = hasRounds,
         .common = true,
         .shapesState = true},
        {.handle = keys::federated::clients,
         .label = Text::tr("Clients"),
         .help = Text::tr("How many clients the training rows are dealt to."),
         .range = Range::between(1, 100000),
         .fallback = defaultClientCount,
         .applies = [](const Experiment& e) { return hasClients(e) && !hasClientsInData(e); },
         .check = checkClients,
         .common = true,
         .shapesState = true},
        {.handle = keys::federated::clientsPerRound,
         .label = Text::tr("Clients in a round"),
         .help = Text::tr("How many are drawn for each round: in a private run on average, and for FedBuff how many "
                          "work at once. By default, all."),
         .range = Range::between(1, 100000),
         .fallback = defaultClientsPerRound,
         .applies = hasRounds,
         .check = checkClientsPerRound,
         .common = true},
        {.handle = keys::federated::rounds,
         .label = Text::tr("Rounds"),
         .help = Text::tr("The rounds that are kept. A round is one step of the schedule and of the charts."),
         .range = Range::between(1, 1e8),
         .fallback = 30,
         .applies = hasRounds,
         .common = true},
        {.handle = keys::federated::partition,
         .label = Text::tr("Partition"),
         .help = Text::tr("How the rows are dealt to clients, unless the data says whose they are."),
         .choices = {{"iid", Text::tr("IID: alike"), PartitionKind::Iid},
                     {"dirichlet", Text::tr("Dirichlet: skewed labels"), PartitionKind::Dirichlet},
                     {"column", Text::tr("By the client column"), PartitionKind::Column},
                     {"files", Text::tr("A file or folder for each client"), PartitionKind::Files}},
         .fallback =
             [](const Experiment& e) { return std::string(e.has(keys::data::client) ? "column" : "dirichlet"); },
         .applies = hasClients,
         .common = true,
         .shapesState = true},
        {.handle = keys::federated::alpha,
         .label = Text::tr("Dirichlet α"),
         .help = Text::tr("The smaller it is, the fewer classes each client has."),
         .range = Range::between(1e-6, 1e6),
         .fallback = 0.5,
         .applies = when(keys::federated::partition, {PartitionKind::Dirichlet}),
         .common = true,
         .shapesState = true},
        {.handle = keys::federated::minRows,
         .label = Text::tr("Fewest rows"),
         .help = Text::tr("A Dirichlet client with fewer is topped up from the largest. With clients' files on several "
                          "ranks, nothing leaves a rank that rests on fewer rows."),
         .range = Range::between(1, 1e9),
         .fallback = [](const Experiment& e) { return e[keys::federated::partition] == PartitionKind::Files ? 5 : 10; },
         .applies = when(keys::federated::partition, {PartitionKind::Dirichlet, PartitionKind::Files}),
         .shapesState = true},
        {.handle = keys::federated::clientValidation,
         .label = Text::tr("Clients' validation share"),
         .help = Text::tr(
             "The share of its own rows that each client sets aside, to score the shared model and its own on."),
         .range = Range::belowOne(),
         .fallback = [](const Experiment& e) { return isPersonalised(e) ? 0.25 : 0; },
         .applies = hasClients,
         .common = true,
         .shapesState = true},
    };
}

std::vector<Option> localWorkOptions() {
    return {
        {.handle = keys::federated::localEpochs,
         .label = Text::tr("Local epochs"),
         .help =
             Text::tr("A client's passes over its rows before it reports: one number, or [low, high] to draw from."),
         .range = {.low = 0, .high = 1e6, .excludesLow = true},
         .fallback = 1,
         .applies = [](const Experiment& e) { return hasClients(e) && !e.has(keys::federated::localSteps); },
         .common = true},
        {.handle = keys::federated::localSteps,
         .label = Text::tr("Local steps"),
         .help = Text::tr("Counts local work in steps instead of epochs: one number, or [low, high] to draw from."),
         .range = Range::between(1, 1e9),
         .applies = hasClients},
        {.handle = keys::federated::maxLocalSteps,
         .label = Text::tr("Most local steps"),
         .help = Text::tr("A cap on any client's local work. 0 sets none."),
         .range = Range::between(0, 1e9),
         .fallback = 0,
         .applies = hasClients},
    };
}

std::vector<Option> serverOptions() {
    return {
        {.handle = keys::federated::dropout,
         .label = Text::tr("Drop-outs"),
         .help = Text::tr("The chance that a client drawn for a round never answers."),
         .range = Range::belowOne(),
         .fallback = 0,
         .applies = hasRounds},
        {.handle = keys::federated::weighting,
         .label = Text::tr("Weighting"),
         .help = Text::tr("How much each client's update counts."),
         .choices = {{"rows", Text::tr("By the distinct rows it saw"), Weighting::Rows},
                     {"size", Text::tr("By all its rows"), Weighting::Size},
                     {"uniform", Text::tr("All alike"), Weighting::Uniform}},
         .fallback = "rows",
         .applies = when(keys::federated::aggregation, {AggregationRule::Mean})},
        {.handle = keys::federated::serverLr,
         .label = Text::tr("Server rate"),
         .help = Text::tr("What the server multiplies its step by."),
         .range = Range::positive(),
         .fallback = 1,
         .applies = hasRounds},
        {.handle = keys::federated::serverMomentum,
         .label = Text::tr("Server momentum"),
         .help = Text::tr("The share of the server's last step that carries into its next."),
         .range = Range::belowOne(),
         .fallback = 0,
         .applies = hasRounds},
    };
}

} // namespace

bool hasRounds(const Experiment& experiment) {
    return methodOf(experiment).step == StepUnit::Round;
}

bool hasClientsInData(const Experiment& experiment) {
    return experiment.isOneOf(keys::federated::partition, {PartitionKind::Column, PartitionKind::Files});
}

Section federatedSection() {
    Section section{"federated", Text::tr("Clients and rounds"), {}};
    for (const auto& group : {clientOptions(), localWorkOptions(), optionsOfAlgorithms(&Algorithm::clientOptions),
                              serverOptions(), optionsOfAlgorithms(&Algorithm::serverOptions), defenceOptions(),
                              personalisationOptions(), timingOptions()}) {
        section.options.insert(section.options.end(), group.begin(), group.end());
    }
    for (const Algorithm& algorithm : algorithms()) {
        algorithm.overrides.applyTo(section, when(keys::federated::algorithm, {algorithm.name}));
    }
    return section;
}

} // namespace paceline
