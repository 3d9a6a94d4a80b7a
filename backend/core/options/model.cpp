#include "core/options/sections.h"

namespace paceline {
namespace {

Text checkDepth(const Experiment& experiment) {
    constexpr std::size_t mostLayers = 256;
    return experiment.integers("model.hidden").size() > mostLayers
               ? Text::tr("model.hidden may list at most %1 layers.").arg(mostLayers)
               : Text();
}

} // namespace

Section modelSection() {
    return {
        "model",
        Text::tr("Model"),
        {
            {.key = "model.kind",
             .label = Text::tr("Model"),
             .help = Text::tr("The network. LeNet and the ResNets need images."),
             .type = OptionType::Choice,
             .choices = {{"linear", Text::tr("Linear")},
                         {"mlp", Text::tr("Multilayer perceptron")},
                         {"lenet", Text::tr("LeNet")},
                         {"resnet8", Text::tr("ResNet-8")},
                         {"resnet18", Text::tr("ResNet-18")}},
             .fallback = "mlp",
             .applies = trainsNetwork,
             .common = true},
            {.key = "model.hidden",
             .label = Text::tr("Hidden layers"),
             .help = Text::tr("The width of each hidden layer."),
             .type = OptionType::IntegerList,
             .range = Range::between(1, 65536),
             .fallback = Integers{256, 128},
             .applies = when("model.kind", {"mlp"}),
             .check = checkDepth,
             .common = true},
            {.key = "model.file",
             .label = Text::tr("Model file"),
             .help = Text::tr("The file of a scripted model. The built-in models have none, so it is ignored."),
             .type = OptionType::File,
             .applies = [](const Experiment&) { return false; }},
            {.key = "model.batch_norm",
             .label = Text::tr("Batch norm"),
             .help = Text::tr("Normalises each hidden layer over the batch."),
             .type = OptionType::Flag,
             .fallback = false,
             .applies = when("model.kind", {"mlp"})},
            {.key = "model.init",
             .label = Text::tr("Starting weights"),
             .help = Text::tr("A safetensors file, such as an earlier run's, to start from instead of random weights. "
                              "The inputs are standardised anew, from this run's training rows."),
             .type = OptionType::File,
             .applies = trainsNetwork},
        }};
}

} // namespace paceline
