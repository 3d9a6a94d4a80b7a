#include "methods/federated/description/defence.h"

#include "experiment/options/sections.h"
#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/attack.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/rounds.h"

namespace paceline {
namespace {

bool isDefended(const Experiment& experiment) {
    return hasRounds(experiment) && experiment[keys::federated::aggregation] != AggregationRule::Mean;
}

Text checkDefence(const Experiment& experiment) {
    return isDefended(experiment) && !algorithmOf(experiment).needsOnlyChanges()
               ? Text::tr(
                     "federated.algorithm %1 needs federated.aggregation mean, as its server goes by more than one "
                     "combined update.")
                     .arg(algorithmOf(experiment).name)
               : Text();
}

} // namespace

Defence Defence::of(const Experiment& experiment) {
    const auto hostile = static_cast<double>(hostileCount(experiment));
    const double usualShare = hostile > 0 ? hostile / experiment.number(keys::federated::clients) : 0.2;
    return {.rule = experiment[keys::federated::aggregation],
            .hostileShare = experiment.has(keys::federated::assumedHostile)
                                ? experiment[keys::federated::assumedHostile]
                                : usualShare,
            .radius = experiment.has(keys::federated::radius) ? std::optional(experiment[keys::federated::radius])
                                                              : std::nullopt,
            .bucketSize = static_cast<std::size_t>(experiment[keys::federated::bucketSize]),
            .seed = static_cast<std::uint64_t>(experiment[keys::seed])};
}

std::vector<Option> defenceOptions() {
    return {
        {.handle = keys::federated::aggregation,
         .label = Text::tr("Aggregation"),
         .help =
             Text::tr("How a round's updates become one. All but the mean withstand some hostile clients, and weigh "
                      "all clients alike."),
         .choices = {{"mean", Text::tr("Mean"), AggregationRule::Mean},
                     {"median", Text::tr("Median"), AggregationRule::Median},
                     {"trimmed-mean", Text::tr("Trimmed mean"), AggregationRule::TrimmedMean},
                     {"multi-krum", Text::tr("Multi-Krum"), AggregationRule::MultiKrum},
                     {"centred-clipping", Text::tr("Centred clipping"), AggregationRule::CentredClipping}},
         .fallback = "mean",
         .applies = hasRounds,
         .check = checkDefence,
         .common = true},
        {.handle = keys::federated::assumedHostile,
         .label = Text::tr("Share taken as hostile"),
         .help = Text::tr("Of a round's updates, the share that the rule cuts off. By default that of the attack, or "
                          "else a fifth."),
         .range = {.low = 0, .high = 0.5, .excludesHigh = true},
         .applies = when(keys::federated::aggregation, {AggregationRule::TrimmedMean, AggregationRule::MultiKrum})},
        {.handle = keys::federated::radius,
         .label = Text::tr("Clipping radius"),
         .help = Text::tr("How far an update may pull from the last round's. By default, the round's median distance."),
         .range = Range::positive(),
         .applies = when(keys::federated::aggregation, {AggregationRule::CentredClipping})},
        {.handle = keys::federated::bucketSize,
         .label = Text::tr("Bucket size"),
         .help =
             Text::tr("So many random updates are averaged before the rule sees them. 2 helps under skewed labels."),
         .range = Range::between(1, 100000),
         .fallback = 1,
         .applies = isDefended},
    };
}

} // namespace paceline
