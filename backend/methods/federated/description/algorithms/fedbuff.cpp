#include "experiment/options/sections.h"
#include "methods/federated/description/algorithm.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/timing.h"

// FedBuff (Nguyen et al., 2022). Its rules are FedAvg's. What differs is who trains when, which is BufferedRounds.
namespace paceline {
namespace {

Value defaultBuffer(const Experiment& experiment) {
    // A server that waits for as many updates as there are clients at work would wait for the slowest.
    const std::int64_t working =
        experiment.has(keys::federated::clientsPerRound) ? experiment[keys::federated::clientsPerRound] : 4;
    return std::clamp<std::int64_t>(working / 2, 1, 10);
}

Text checkBuffer(const Experiment& experiment) {
    return experiment[keys::federated::buffer] > experiment[keys::federated::clients]
               ? Text::tr("federated.buffer (%1) is above federated.clients (%2).")
                     .arg(experiment[keys::federated::buffer])
                     .arg(experiment[keys::federated::clients])
               : Text();
}

} // namespace

Algorithm fedBuff() {
    return {
        .name = "fedbuff",
        .label = Text::tr("FedBuff"),
        .serverOptions = {{.handle = keys::federated::buffer,
                           .label = Text::tr("Buffer"),
                           .help = Text::tr("The updates for each server step. By default, half of the clients that "
                                            "work at once, and at most 10."),
                           .range = Range::between(1, 100000),
                           .fallback = defaultBuffer,
                           .check = checkBuffer,
                           .common = true}},
        .overrides = {.defaults = {{keys::federated::weighting, "uniform"}},
                      .applies = {{keys::federated::weighting, always(false)},
                                  {keys::federated::deadline, always(false)}}},
        .isAsynchronous = true};
}

} // namespace paceline
