#include "core/options/sections.h"
#include "core/platform.h"

#include <algorithm>

namespace paceline {

Section studySection() {
    return {
        "study",
        Text::tr("Study"),
        {
            {.key = "study.seeds",
             .label = Text::tr("Seeds"),
             .help = Text::tr("Repeats the experiment with each of these seeds, as a study."),
             .type = OptionType::IntegerList,
             .range = Range::atLeast(0)},
            {.key = "study.parallel",
             .label = Text::tr("Runs at once"),
             .help = Text::tr("The study's next run waits while this many runs of studies are under way. "
                              "By default as many as the cores have room for, up to 4."),
             .type = OptionType::Integer,
             .range = Range::between(1, 256),
             .fallback =
                 [](const Experiment& e) { return std::clamp<std::int64_t>(coreCount() / e.integer("threads"), 1, 4); },
             .applies = &Experiment::isStudy},
        }};
}

} // namespace paceline
