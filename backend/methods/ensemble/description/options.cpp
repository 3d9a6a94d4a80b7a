#include "core/options/sections.h"

namespace paceline {

Section ensembleSection() {
    std::vector<Option> options = {
        {.key = "ensemble.proxy",
         .label = Text::tr("Proxy share"),
         .help = Text::tr("The share of its rows that each client keeps aside for learning how to combine the models."),
         .range = {.low = 0, .high = 1, .excludesLow = true, .excludesHigh = true},
         .fallback = 0.1},
        {.key = "ensemble.shared_start",
         .label = Text::tr("Shared starting weights"),
         .help = Text::tr("The server sends all clients the same starting weights. Otherwise each draws its own."),
         .type = OptionType::Flag,
         .fallback = true,
         .check =
             [](const Experiment& e) {
                 return e.has("model.init") && !e.flag("ensemble.shared_start")
                            ? Text::tr("model.init needs ensemble.shared_start to be true.")
                            : Text();
             }},
        {.key = "ensemble.int8",
         .label = Text::tr("INT8 models for FENS"),
         .help = Text::tr("Sends the models out to the clients with one byte a weight."),
         .type = OptionType::Flag,
         .fallback = false,
         .common = true},
        {.key = "ensemble.pooled_steps",
         .label = Text::tr("Steps on the pooled rows"),
         .help = Text::tr("Adam steps that train the linear and the neural rule."),
         .type = OptionType::Integer,
         .range = Range::between(1, 1e7),
         .fallback = 1000},
        {.key = "ensemble.neural_width",
         .label = Text::tr("Neural rule's width"),
         .help = Text::tr("Hidden units for each client."),
         .type = OptionType::Integer,
         .range = Range::between(1, 128),
         .fallback = 4},
        {.key = "ensemble.fens_width",
         .label = Text::tr("FENS width"),
         .help = Text::tr("Hidden units for each client."),
         .type = OptionType::Integer,
         .range = Range::between(1, 128),
         .fallback = 2},
        {.key = "ensemble.fens_rounds",
         .label = Text::tr("FENS rounds"),
         .help = Text::tr("FedAdam rounds, of one local step each, that train the aggregator."),
         .type = OptionType::Integer,
         .range = Range::between(1, 1e7),
         .fallback = 500},
        {.key = "ensemble.fens_batch_size",
         .label = Text::tr("FENS batch size"),
         .help = Text::tr("Proxy rows in a client's step."),
         .type = OptionType::Integer,
         .range = Range::between(1, 1e6),
         .fallback = 128},
        {.key = "ensemble.fens_client_lr",
         .label = Text::tr("FENS client rate"),
         .help = Text::tr("The rate of a client's plain gradient step."),
         .range = Range::positive(),
         .fallback = 1},
        {.key = "ensemble.fens_server_lr",
         .label = Text::tr("FENS server rate"),
         .help = Text::tr("The rate of the server's FedAdam step."),
         .range = Range::positive(),
         .fallback = 1e-3},
    };
    for (Option& option : options) {
        option.applies = when("method", {"ensemble"});
    }
    return {"ensemble", Text::tr("Ensemble"), std::move(options)};
}

} // namespace paceline
