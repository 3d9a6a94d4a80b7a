#include "core/numbers.h"
#include "core/options/sections.h"
#include "core/platform.h"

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
    const std::string device = experiment.text("device");
    const auto index = device.starts_with("cuda:") ? parseInteger(device.substr(5)) : std::nullopt;
    if (experiment.isOneOf("device", {"auto", "cpu", "cuda"}) || (index && *index >= 0)) {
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
             .choices = methodChoices(),
             .fallback = methods().front().name,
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
             .fallback = [](const Experiment&) { return usualThreads(); }},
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
