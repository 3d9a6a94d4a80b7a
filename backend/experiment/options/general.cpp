#include "base/numbers.h"
#include "base/platform.h"
#include "experiment/options/sections.h"

#include <algorithm>

namespace paceline {
namespace {

std::vector<Choice> methodChoices() {
    std::vector<Choice> choices;
    for (const Method& method : methods()) {
        choices.push_back({method.name, method.label});
    }
    return choices;
}

Text checkDevice(const Experiment& experiment) {
    const std::string device = experiment[keys::device];
    const auto index = device.starts_with("cuda:") ? parseInteger(device.substr(5)) : std::nullopt;
    if (experiment.isOneOf(keys::device, {"auto", "cpu", "cuda"}) || (index && *index >= 0)) {
        return {};
    }
    return Text::tr("device must be auto, cpu, cuda or cuda:N, not “%1”.").arg(device);
}

} // namespace

std::int64_t usualThreads() {
    return std::min(coreCount(), 8);
}

Section generalSection() {
    return {
        "",
        Text::tr("Experiment"),
        {
            {.handle = keys::name,
             .label = Text::tr("Name"),
             .help = Text::tr("What the run is called in the history."),
             .fallback = [](const Experiment& experiment) { return experiment.value(keys::method); },
             .common = true},
            {.handle = keys::method,
             .label = Text::tr("Method"),
             .help = Text::tr("The kind of experiment."),
             .choices = methodChoices(),
             .fallback = methods().front().name,
             .common = true,
             .shapesState = true},
            {.handle = keys::seed,
             .label = Text::tr("Seed"),
             .help = Text::tr("Decides every random draw. The same settings and seed give the same weights."),
             .range = Range::atLeast(0),
             .fallback = 0,
             .shapesState = true},
            {.handle = keys::threads,
             .label = Text::tr("Threads"),
             .help = Text::tr(
                 "Processor threads to train on. By default one for sparse-sgd or a single linear model, MLP or LeNet, "
                 "and otherwise one a core, up to 8."),
             .range = Range::between(1, 256),
             .fallback = [](const Experiment&) { return usualThreads(); }},
            {.handle = keys::device,
             .label = Text::tr("Device"),
             .help = Text::tr("auto, cpu, cuda or cuda:N. auto takes a CUDA GPU if there is one."),
             .fallback = "auto",
             .applies = trainsNetwork,
             .check = checkDevice},
            {.handle = keys::checkpointSeconds,
             .label = Text::tr("Checkpoint interval"),
             .help = Text::tr("Seconds between checkpoints: the most work that a crash can lose."),
             .range = Range::between(0.01, 86400),
             .fallback = 10},
        }};
}

} // namespace paceline
