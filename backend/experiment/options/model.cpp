#include "experiment/options/sections.h"

#include <algorithm>

namespace paceline {
namespace {

Text checkDepth(const Experiment& experiment) {
    constexpr std::size_t mostLayers = 256;
    const Integers widths = experiment[keys::model::hidden];
    if (experiment[keys::model::kind] == ModelKind::Lstm &&
        (widths.empty() || std::ranges::count(widths, widths.front()) != std::ssize(widths))) {
        return Text::tr("model.hidden must give each layer of an LSTM the same width, as in [128] or [256, 256].");
    }
    return widths.size() > mostLayers ? Text::tr("model.hidden may list at most %1 layers.").arg(mostLayers) : Text();
}

Text checkModelFile(const Experiment& experiment) {
    return experiment.has(keys::model::file) ? Text()
                                             : Text::tr("model.file must name a TorchScript file. In Python, "
                                                        "torch.jit.script(model).save(\"model.pt\") writes one.");
}

Value defaultModelKind(const Experiment& experiment) {
    if (experiment.has(keys::model::file)) {
        return std::string("torchscript");
    }
    return std::string(when(keys::data::format, {"text"})(experiment) ? "lstm" : "mlp");
}

Value defaultWidths(const Experiment& experiment) {
    return experiment[keys::model::kind] == ModelKind::Lstm ? Integers{128} : Integers{256, 128};
}

} // namespace

bool leavesModelOpen(const Experiment& experiment) {
    return trainsNetwork(experiment) && !experiment.given().contains("model.kind") &&
           experiment[keys::model::kind] == ModelKind::Mlp;
}

Section modelSection() {
    Section section{
        "model",
        Text::tr("Model"),
        {
            {.handle = keys::model::kind,
             .label = Text::tr("Model"),
             .help = Text::tr("The network. LeNet and the ResNets need images, and the LSTM plain text."),
             .choices = {{"linear", Text::tr("Linear"), ModelKind::Linear},
                         {"mlp", Text::tr("Multilayer perceptron"), ModelKind::Mlp},
                         {"lenet", Text::tr("LeNet"), ModelKind::LeNet},
                         {"resnet8", Text::tr("ResNet-8"), ModelKind::ResNet8},
                         {"resnet18", Text::tr("ResNet-18"), ModelKind::ResNet18},
                         {"lstm", Text::tr("LSTM"), ModelKind::Lstm},
                         {"torchscript", Text::tr("Your own: TorchScript"), ModelKind::TorchScript}},
             .fallback = defaultModelKind,
             .applies = trainsNetwork,
             .common = true},
            {.handle = keys::model::hidden,
             .label = Text::tr("Hidden layers"),
             .help = Text::tr("The width of each hidden layer."),
             .range = Range::between(1, 65536),
             .fallback = defaultWidths,
             .applies = when(keys::model::kind, {ModelKind::Mlp, ModelKind::Lstm}),
             .check = checkDepth,
             .common = true},
            {.handle = keys::model::file,
             .label = Text::tr("Model file"),
             .help = Text::tr(
                 "Saved by torch.jit.script(model).save(). Such a file is a program that runs with your rights: "
                 "use it only if you trust its author."),
             .applies = when(keys::model::kind, {ModelKind::TorchScript}),
             .check = checkModelFile,
             .common = true},
            {.handle = keys::model::embedding,
             .label = Text::tr("Embedding"),
             .help = Text::tr("The numbers that stand for each character."),
             .range = Range::between(1, 4096),
             .fallback = 32,
             .applies = when(keys::model::kind, {ModelKind::Lstm})},
            {.handle = keys::model::batchNorm,
             .label = Text::tr("Batch norm"),
             .help = Text::tr("Normalises each hidden layer over the batch."),
             .fallback = false,
             .applies = when(keys::model::kind, {ModelKind::Mlp})},
            {.handle = keys::model::init,
             .label = Text::tr("Starting weights"),
             .help = Text::tr("A safetensors file, such as an earlier run's, or a PyTorch state dict to start from. "
                              "The inputs are standardised anew, from this run's training rows."),
             .applies = trainsNetwork},
        }};
    for (Option& option : section.options) {
        option.shapesState = true;
    }
    return section;
}

} // namespace paceline
