#include "core/numbers.h"
#include "core/options/sections.h"
#include "core/platform.h"

#include <algorithm>

namespace paceline {
namespace {

Value defaultThreads(const Experiment& experiment) {
    // The matrix products of these models are too small to share, and idle threads spin.
    if (experiment.text("method") == "train" && experiment.isOneOf("model.kind", {"linear", "mlp", "lenet"})) {
        return 1;
    }
    // Lock-free threads would make the result of sparse-sgd vary from run to run.
    return experiment.text("method") == "sparse-sgd" ? 1 : std::min(coreCount(), 8);
}

Text checkDevice(const Experiment& experiment) {
    const std::string device = experiment.text("device");
    const auto index = device.starts_with("cuda:") ? parseInteger(device.substr(5)) : std::nullopt;
    if (experiment.isOneOf("device", {"auto", "cpu", "cuda"}) || (index && *index >= 0)) {
        return {};
    }
    return Text::tr("device must be auto, cpu, cuda or cuda:N, not “%1”.").arg(device);
}

} // namespace

Section generalSection() {
    return {
        "",
        Text::tr("Experiment"),
        {
            {.key = "name",
             .label = Text::tr("Name"),
             .help = Text::tr("What the run is called in the history."),
             .type = OptionType::String,
             .fallback = [](const Experiment& experiment) { return experiment.value("method"); },
             .common = true},
            {.key = "method",
             .label = Text::tr("Method"),
             .help = Text::tr("The kind of experiment."),
             .type = OptionType::Choice,
             .choices = {{"train", Text::tr("Train one model")},
                         {"federated", Text::tr("Federated training")},
                         {"ensemble", Text::tr("One-shot ensemble")},
                         {"parameter-server", Text::tr("Parameter server")},
                         {"sparse-sgd", Text::tr("Sparsified SGD")},
                         {"federated-tuning", Text::tr("Federated tuning")}},
             .fallback = "train",
             .common = true},
            {.key = "seed",
             .label = Text::tr("Seed"),
             .help = Text::tr("Decides every random draw. The same settings and seed give the same weights."),
             .type = OptionType::Integer,
             .range = Range::atLeast(0),
             .fallback = 0},
            {.key = "threads",
             .label = Text::tr("Threads"),
             .help = Text::tr(
                 "Processor threads to train on. By default one for sparse-sgd or a single linear model, MLP or LeNet, "
                 "and otherwise one a core, up to 8."),
             .type = OptionType::Integer,
             .range = Range::between(1, 256),
             .fallback = defaultThreads,
             .applies = [](const Experiment& e) { return e.text("method") != "parameter-server"; }},
            {.key = "device",
             .label = Text::tr("Device"),
             .help = Text::tr("auto, cpu, cuda or cuda:N. auto takes a CUDA GPU if there is one."),
             .type = OptionType::String,
             .fallback = "auto",
             .applies = trainsNetwork,
             .check = checkDevice},
            {.key = "checkpoint_seconds",
             .label = Text::tr("Checkpoint interval"),
             .help = Text::tr("Seconds between checkpoints: the most work that a crash can lose."),
             .range = Range::between(0.01, 86400),
             .fallback = 10},
        }};
}

} // namespace paceline
