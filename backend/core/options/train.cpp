#include "core/options/sections.h"

#include <algorithm>

namespace paceline {

Section trainSection() {
    const Condition countsSteps = when("method", {"train"});
    return {
        "train",
        Text::tr("Training"),
        {
            {.key = "train.steps",
             .label = Text::tr("Steps"),
             .help = Text::tr("The steps that are kept. The trials of a search come on top."),
             .type = OptionType::Integer,
             .range = Range::between(1, 1e10),
             .fallback = 5000,
             .applies = countsSteps,
             .common = true},
            {.key = "train.evaluate_every",
             .label = Text::tr("Evaluation interval"),
             .help = Text::tr("Steps between measurements on the validation rows. By default, 40 in a run."),
             .type = OptionType::Integer,
             .range = Range::between(1, 1e10),
             .fallback = [](const Experiment& e) { return std::max<std::int64_t>(e.integer("train.steps") / 40, 10); },
             .applies = countsSteps},
        }};
}

} // namespace paceline
