#include "experiment/options/sections.h"

#include <algorithm>
#include <fstream>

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

/// Whether torch.save or safetensors has written the file. TorchScript's zip lists constants.pkl among its last
/// entries.
bool holdsNoProgram(const Path& path) {
    constexpr std::uintmax_t looked = 65536;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error || size < 10) {
        return false;
    }
    std::ifstream file(path, std::ios::binary);
    const auto piece = [&](std::uintmax_t start) {
        std::string bytes(std::min(size, looked), '\0');
        file.seekg(static_cast<std::streamoff>(start)).read(bytes.data(), std::ssize(bytes));
        return bytes;
    };
    const std::string head = piece(0);
    if (!head.starts_with("PK")) {
        return head.starts_with("\x80\x02") || head.compare(8, 2, "{\"") == 0;
    }
    const std::string tail = piece(size - head.size());
    const auto mentions = [&tail](const char* name) { return tail.find(name) != std::string::npos; };
    return head.find("/data.pkl") != std::string::npos && mentions("PK\x05\x06") && !mentions("/constants.pkl") &&
           !mentions("/code/");
}

Text checkModelFile(const Experiment& experiment) {
    if (const Path file = experiment[keys::model::file]; holdsNoProgram(file)) {
        return Text::
            tr("“%1” is no TorchScript file: it holds a state dict or a pickled model. Weights go in model.init. For "
               "model.file, torch.jit.script(model).save(\"model.pt\") writes the network with them.")
                .arg(file.string());
    }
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
