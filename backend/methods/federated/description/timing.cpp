#include "methods/federated/description/timing.h"

#include "methods/federated/description/rounds.h"

namespace paceline {

std::vector<Option> timingOptions() {
    return {
        {.handle = keys::federated::stepSeconds,
         .label = Text::tr("Simulated seconds a step"),
         .help = Text::tr("What a local step takes on a client of median speed. No real time is spent waiting."),
         .range = Range::between(1e-9, 1e9),
         .fallback = 0.1,
         .applies = hasRounds},
        {.handle = keys::federated::speedSpread,
         .label = Text::tr("Spread of speeds"),
         .help = Text::tr("The deviation of the logarithm of the clients' speeds. At 1, one client in six is over 2.7 "
                          "times slower than the median."),
         .range = Range::between(0, 10),
         .fallback = 1,
         .applies = hasRounds},
        {.handle = keys::federated::deadline,
         .label = Text::tr("Deadline"),
         .help = Text::tr("The simulated seconds after which a round ends without its slow clients."),
         .range = Range::positive(),
         .applies = hasRounds},
    };
}

} // namespace paceline
