#include "experiment/options/sections.h"
#include "methods/ensemble/description/keys.h"

namespace paceline {

Section ensembleSection() {
    std::vector<Option> options = {
        {.handle = keys::ensemble::proxy,
         .label = Text::tr("Proxy share"),
         .help = Text::tr("The share of its rows that each client keeps aside for learning how to combine the models."),
         .range = {.low = 0, .high = 1, .excludesLow = true, .excludesHigh = true},
         .fallback = 0.1},
        {.handle = keys::ensemble::sharedStart,
         .label = Text::tr("Shared starting weights"),
         .help = Text::tr("The server sends all clients the same starting weights. Otherwise each draws its own."),
         .fallback = true,
         .check =
             [](const Experiment& e) {
                 return e.has(keys::model::init) && !e[keys::ensemble::sharedStart]
                            ? Text::tr("model.init needs ensemble.shared_start to be true.")
                            : Text();
             }},
        {.handle = keys::ensemble::int8,
         .label = Text::tr("INT8 models for FENS"),
         .help = Text::tr("Sends the models out to the clients with one byte a weight."),
         .fallback = false,
         .common = true},
        {.handle = keys::ensemble::pooledSteps,
         .label = Text::tr("Steps on the pooled rows"),
         .help = Text::tr("Adam steps that train the linear and the neural rule."),
         .range = Range::between(1, 1e7),
         .fallback = 1000},
        {.handle = keys::ensemble::neuralWidth,
         .label = Text::tr("Neural rule's width"),
         .help = Text::tr("Hidden units for each client."),
         .range = Range::between(1, 128),
         .fallback = 4},
        {.handle = keys::ensemble::fensWidth,
         .label = Text::tr("FENS width"),
         .help = Text::tr("Hidden units for each client."),
         .range = Range::between(1, 128),
         .fallback = 2},
        {.handle = keys::ensemble::fensRounds,
         .label = Text::tr("FENS rounds"),
         .help = Text::tr("FedAdam rounds, of one local step each, that train the aggregator."),
         .range = Range::between(1, 1e7),
         .fallback = 500},
        {.handle = keys::ensemble::fensBatchSize,
         .label = Text::tr("FENS batch size"),
         .help = Text::tr("Proxy rows in a client's step."),
         .range = Range::between(1, 1e6),
         .fallback = 128},
        {.handle = keys::ensemble::fensClientLr,
         .label = Text::tr("FENS client rate"),
         .help = Text::tr("The rate of a client's plain gradient step."),
         .range = Range::positive(),
         .fallback = 1},
        {.handle = keys::ensemble::fensServerLr,
         .label = Text::tr("FENS server rate"),
         .help = Text::tr("The rate of the server's FedAdam step."),
         .range = Range::positive(),
         .fallback = 1e-3},
    };
    for (Option& option : options) {
        option.applies = when(keys::method, {"ensemble"});
    }
    return {"ensemble", Text::tr("Ensemble"), std::move(options)};
}

} // namespace paceline
