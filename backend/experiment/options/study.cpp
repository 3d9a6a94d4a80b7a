#include "base/platform.h"
#include "base/spelling.h"
#include "experiment/options/sections.h"

#include <algorithm>

namespace paceline {
namespace {

Text checkTune(const Experiment& experiment) {
    if (!experiment.has(keys::study::tune)) {
        return {};
    }
    if (experiment.has(keys::study::seeds) || !experiment.variants().empty() || !experiment.grid().empty()) {
        return Text::tr(
            "study.tune chooses each run's settings itself, so it goes without seeds, variants and a grid.");
    }
    if (const Method& method = methodOf(experiment); !method.tunes.empty()) {
        return Text::tr("study.tune is for the other methods: %1 tunes by itself.").arg(method.name);
    }
    return trainsNetwork(experiment) && experiment[keys::data::validation] == 0
               ? Text::tr("study.tune scores runs on their validation rows, but data.validation is 0.")
               : Text();
}

Text checkSeeds(const Experiment& experiment) {
    Integers seeds = experiment.has(keys::study::seeds) ? experiment[keys::study::seeds] : Integers();
    std::ranges::sort(seeds);
    const auto twice = std::ranges::adjacent_find(seeds);
    return twice == seeds.end() ? Text() : Text::tr("study.seeds lists %1 twice.").arg(*twice);
}

bool goesByMetric(const Experiment& experiment) {
    return experiment.has(keys::study::tune) || experiment[keys::study::prune];
}

Text checkMetric(const Experiment& experiment) {
    const std::string metric = experiment[keys::study::metric];
    if (methodOf(experiment).runsCommand) {
        const auto has = [name = lowercase(metric)](const char* part) { return name.find(part) != std::string::npos; };
        if (metric.empty()) {
            return Text::tr("study.metric must name the script's metric to go by, as in val/loss.");
        }
        return experiment.given().contains(keys::study::goal.name) || has("loss") || has("err")
                   ? Text()
                   : Text::tr("Set study.goal to min or max, to say whether “%1” should be low or high.").arg(metric);
    }
    return metric.starts_with("test_")
               ? Text::tr("study.metric must not be of the test rows: a choice made by them would flatter the result.")
               : Text();
}

Value defaultGoal(const Experiment& experiment) {
    return std::string(metricNamed(experiment[keys::study::metric]).quantity.goal == Goal::Max ? "max" : "min");
}

Value defaultParallel(const Experiment& experiment) {
    // A tuner proposes best when it has seen every earlier run.
    return experiment.has(keys::study::tune) ? 1
                                             : std::clamp<std::int64_t>(coreCount() / experiment[keys::threads], 1, 4);
}

} // namespace

Section studySection() {
    return {
        "study",
        Text::tr("Study"),
        {
            {.handle = keys::study::seeds,
             .label = Text::tr("Seeds"),
             .help = Text::tr("Repeats the experiment with each of these seeds, as a study."),
             .range = Range::atLeast(0),
             .check = checkSeeds},
            {.handle = keys::study::tune,
             .label = Text::tr("Runs to tune in"),
             .help = Text::tr("Finds the best values of the options in tuning.space in this many runs, as a study."),
             .range = Range::between(1, 500),
             .check = checkTune},
            {.handle = keys::study::prune,
             .label = Text::tr("Prune"),
             .help = Text::tr("Stops the study's runs that lag behind the others, by successive halving."),
             .fallback = false,
             .applies = &Experiment::isStudy},
            {.handle = keys::study::pruneAfter,
             .label = Text::tr("First comparison"),
             .help = Text::tr("The step at which runs are first compared. By default, a ninth of a whole run."),
             .range = Range::between(1, 1e15),
             .applies = [](const Experiment& e) { return e[keys::study::prune]; }},
            {.handle = keys::study::metric,
             .label = Text::tr("Metric"),
             .help =
                 Text::tr("What tuning and pruning go by. For the built-in methods, by default the validation loss."),
             .applies = goesByMetric,
             .check = checkMetric,
             .common = true},
            {.handle = keys::study::goal,
             .label = Text::tr("Goal"),
             .help = Text::tr("Whether that metric should be low or high."),
             .choices = {{"min", Text::tr("Lowest"), Goal::Min}, {"max", Text::tr("Highest"), Goal::Max}},
             .fallback = defaultGoal,
             .applies = goesByMetric,
             .common = true},
            {.handle = keys::study::parallel,
             .label = Text::tr("Runs at once"),
             .help = Text::tr(
                 "The study's next run waits while this many runs of studies are under way. "
                 "By default as many as the cores have room for, up to 4; for tuning, one; for a script, one a GPU."),
             .range = Range::between(1, 256),
             .fallback = defaultParallel,
             .applies = &Experiment::isStudy},
        }};
}

} // namespace paceline
