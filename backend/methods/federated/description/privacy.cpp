#include "methods/federated/description/privacy.h"

#include "experiment/options/sections.h"
#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/attack.h"
#include "methods/federated/description/defence.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/personalisation.h"
#include "methods/federated/description/rounds.h"
#include "methods/federated/description/timing.h"

namespace paceline {
namespace {

/// A method that cannot be private must not run as if nothing had been asked.
Condition isOfferedOrGiven(RealKey key) {
    return [key](const Experiment& e) { return hasRounds(e) || e.has(key); };
}

Text checkSwitch(const Experiment& experiment) {
    if (isPrivate(experiment) && !hasRounds(experiment)) {
        return Text::tr("Only the method federated can be private. Choose it, or leave the [privacy] table out.");
    }
    return experiment.has(keys::privacy::epsilon) && experiment.has(keys::privacy::noise)
               ? Text::tr("Give privacy.epsilon or privacy.noise, not both: each decides the other.")
               : Text();
}

Text checkPrivateAlgorithm(const Experiment& experiment) {
    const Algorithm& algorithm = algorithmOf(experiment);
    if (algorithm.isAsynchronous) {
        return Text::tr("federated.algorithm %1 cannot be private, as its clients are not drawn independently.")
            .arg(algorithm.name);
    }
    return algorithm.needsOnlyChanges()
               ? Text()
               : Text::tr("federated.algorithm %1 cannot be private, as its server hears more of a client than one "
                          "clipped update. Choose fedavg, fedprox, fedadam or fedyogi.")
                     .arg(algorithm.name);
}

std::function<Text(const Experiment&)> refuses(Condition isUnsound, const Text& reason) {
    return [isUnsound = std::move(isUnsound), reason](const Experiment& e) { return isUnsound(e) ? reason : Text(); };
}

} // namespace

bool isPrivate(const Experiment& experiment) {
    return experiment.has(keys::privacy::epsilon) || experiment.has(keys::privacy::noise);
}

PrivacyTerms privacyTerms(const Experiment& experiment) {
    const auto given = [&experiment](RealKey key) {
        return experiment.has(key) ? std::optional(experiment[key]) : std::nullopt;
    };
    return {.epsilon = given(keys::privacy::epsilon),
            .noise = given(keys::privacy::noise),
            .delta = experiment[keys::privacy::delta],
            .chance = experiment.number(keys::federated::clientsPerRound) / experiment.number(keys::federated::clients),
            .rounds = experiment[keys::federated::rounds],
            .hasTrials = searchesRate(experiment),
            .isSeeded = experiment[keys::privacy::seeded]};
}

Section privacySection() {
    return {"privacy",
            Text::tr("Differential privacy"),
            {{.handle = keys::privacy::epsilon,
              .label = Text::tr("Budget ε"),
              .help = Text::tr("Makes the run private for whole clients, with the least noise that stays within this."),
              .range = Range::between(1e-3, 1e6),
              .applies = isOfferedOrGiven(keys::privacy::epsilon),
              .check = [](const Experiment& e) { return e.has(keys::privacy::epsilon) ? checkSwitch(e) : Text(); },
              .common = true},
             {.handle = keys::privacy::noise,
              .label = Text::tr("Noise multiplier"),
              .help = Text::tr("Instead of a budget: the deviation of the noise on the sum, over the clipping length."),
              .range = Range::between(1e-12, 1e6),
              .applies = isOfferedOrGiven(keys::privacy::noise),
              .check = [](const Experiment& e) { return e.has(keys::privacy::noise) ? checkSwitch(e) : Text(); },
              .common = true},
             {.handle = keys::privacy::delta,
              .label = Text::plain("δ"),
              .help = Text::tr("The chance that the bound of ε fails. Keep it below one over the number of clients."),
              .range = {.low = 1e-12, .high = 1, .excludesHigh = true},
              .fallback = 1e-5,
              .applies = isPrivate,
              .common = true},
             {.handle = keys::privacy::clip,
              .label = Text::tr("Clipping length"),
              .help = Text::tr("A longer update is shortened to this. The noise is in proportion to it."),
              .range = Range::between(1e-12, 1e12),
              .fallback = 1,
              .applies = isPrivate,
              .common = true},
             {.handle = keys::privacy::seeded,
              .label = Text::tr("Draw from the seed"),
              .help = Text::tr("Makes the run repeatable, for research only: whoever has the history can then subtract "
                               "the noise."),
              .fallback = false,
              .applies = isPrivate,
              .shapesState = true}},
            "federated"};
}

Overrides privacyOverrides() {
    const Default validation = [](const Experiment& e) { return hasClientsInData(e) ? 0 : 0.1; };
    return {
        // Rounds that a crash loses have been paid for.
        .defaults = {{keys::checkpointSeconds, 2},
                     {keys::data::validation, validation},
                     // Clipping shortens the gradients, but not a short update's decay, which would outweigh them.
                     {keys::optimizer::weightDecay, 0},
                     {keys::federated::weighting, "uniform"},
                     {keys::compression::memory, false}},
        .applies = {{keys::federated::weighting, always(false)},
                    {keys::federated::stepSeconds, always(false)},
                    {keys::federated::speedSpread, always(false)}},
        .checks = {
            {keys::federated::algorithm, checkPrivateAlgorithm},
            {keys::federated::aggregation,
             refuses([](const Experiment& e) { return e[keys::federated::aggregation] != AggregationRule::Mean; },
                     Text::tr("A private run needs federated.aggregation mean: its noise is measured out for a sum."))},
            {keys::federated::personalisation,
             refuses(
                 [](const Experiment& e) { return e[keys::federated::personalisation] != PersonalKind::None; },
                 Text::tr("A private run cannot have federated.personalisation, as the clients' own models would be "
                          "stored without noise."))},
            {keys::federated::clientValidation,
             refuses(
                 [](const Experiment& e) {
                     return e[keys::federated::clientValidation] > 0 &&
                            e[keys::federated::personalisation] == PersonalKind::None;
                 },
                 Text::tr("A private run needs federated.client_validation 0, as scores on the clients' rows would be "
                          "stored without noise."))},
            {keys::federated::deadline,
             refuses([](const Experiment& e) { return e.has(keys::federated::deadline); },
                     Text::tr("A private run cannot have federated.deadline, as its simulated time would tell which "
                              "clients were drawn."))},
            {keys::compression::memory,
             refuses([](const Experiment& e) { return e[keys::compression::memory]; },
                     Text::tr("A private run cannot have compression.memory, which carries one round's update into the "
                              "next."))},
            {keys::attack::kind,
             refuses(
                 [](const Experiment& e) { return e[keys::attack::kind] == AttackKind::Little; },
                 Text::tr("A private run cannot have attack.kind little, whose clients pass on what they see of the "
                          "honest ones' updates."))},
            {keys::schedule::kind,
             refuses([](const Experiment& e) { return e[keys::schedule::kind] == ScheduleKind::AutoLrs; },
                     Text::tr("A private run cannot have schedule.kind autolrs, which goes by the clients' losses. "
                              "Choose search."))}}};
}

} // namespace paceline
