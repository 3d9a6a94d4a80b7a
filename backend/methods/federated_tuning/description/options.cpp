#include "experiment/options/sections.h"
#include "experiment/search_space.h"
#include "methods/federated/description/keys.h"
#include "methods/federated_tuning/description/keys.h"

#include <algorithm>

namespace paceline {
namespace {

bool tunesTogether(const Experiment& experiment) {
    return experiment[keys::method] == "federated-tuning";
}

bool tunesAtAll(const Experiment& experiment) {
    return tunesTogether(experiment) || experiment.has(keys::study::tune);
}

bool hasLocalPhase(const Experiment& experiment) {
    return tunesTogether(experiment) && !experiment.has(keys::tuning::vectors);
}

Value defaultSpace(const Experiment& experiment) {
    SearchSpace space = {{"optimizer.weight_decay", 1e-6, 0.1, true}};
    if (experiment.applies(keys::optimizer::momentum)) {
        space.insert(space.begin(), {"optimizer.momentum", 0, 0.99});
    }
    if (experiment.applies(keys::optimizer::lr)) {
        space.insert(space.begin(), {"optimizer.lr", 1e-4, 1, true});
    }
    return space;
}

Text checkSpace(const Experiment& experiment) {
    if (methodOf(experiment).runsCommand && !experiment.given().contains(keys::tuning::space.name)) {
        return Text::tr("tuning.space must list the parameters to tune, as in %1.")
            .arg(R"([{ key = "params.lr", low = 1e-4, high = 1.0, log = true }])");
    }
    const SearchSpace space = experiment[keys::tuning::space];
    for (const Dimension& dimension : space) {
        if (!isTunable(optionFor(dimension.key), experiment)) {
            return Text::tr("tuning.space: %1 cannot be tuned with this method and these settings.")
                .arg(dimension.key)
                .then(dimension.key == "optimizer.lr" && searchesRate(experiment)
                          ? Text::tr("Choose a fixed schedule.kind.")
                          : Text());
        }
    }
    return {};
}

Text checkTargets(const Experiment& experiment) {
    Integers targets = experiment.has(keys::tuning::targets) ? experiment[keys::tuning::targets] : Integers{0};
    std::ranges::sort(targets);
    const std::int64_t clients = experiment[keys::federated::clients];
    if (targets.empty() || targets.back() >= clients || std::ranges::adjacent_find(targets) != targets.end()) {
        return Text::tr("tuning.targets must list different clients from 0 to %1.").arg(clients - 1);
    }
    return {};
}

Text checkNewcomers(const Experiment& experiment) {
    const bool allAreTargets = !experiment.has(keys::tuning::targets) ||
                               std::ssize(experiment[keys::tuning::targets]) >= experiment[keys::federated::clients];
    return experiment[keys::tuning::newcomers] && allAreTargets
               ? Text::tr("tuning.newcomers leaves nobody to learn from. Name only some clients in tuning.targets.")
               : Text();
}

std::vector<Option> phaseOptions() {
    return {
        {.handle = keys::tuning::space,
         .label = Text::tr("Search space"),
         .help = Text::tr("The options to tune, each with its range or its values."),
         .fallback = defaultSpace,
         .applies = tunesAtAll,
         .check = checkSpace,
         .common = true},
        {.handle = keys::tuning::localIterations,
         .label = Text::tr("Local iterations"),
         .help = Text::tr("Trials that each client runs alone, after its first points, before it shares a vector."),
         .range = Range::between(0, 500),
         .fallback = 25,
         .applies = hasLocalPhase,
         .common = true},
        {.handle = keys::tuning::iterations,
         .label = Text::tr("Iterations"),
         .help = Text::tr("Trials that each target client runs with the others' vectors, after its first points."),
         .range = Range::between(0, 500),
         .fallback = 15,
         .applies = tunesTogether,
         .common = true},
        {.handle = keys::tuning::targets,
         .label = Text::tr("Target clients"),
         .help = Text::tr("The clients that tune with the others' help, counted from 0. By default, all."),
         .range = Range::atLeast(0),
         .applies = tunesTogether,
         .check = checkTargets,
         .common = true},
        {.handle = keys::tuning::newcomers,
         .label = Text::tr("Targets are newcomers"),
         .help = Text::tr("The target clients skip the local phase, and share no vector."),
         .fallback = false,
         .applies = hasLocalPhase,
         .check = checkNewcomers},
        {.handle = keys::tuning::vectors,
         .label = Text::tr("Saved vectors"),
         .help = Text::tr("The vectors.json of an earlier run, or its folder, to use instead of a local phase."),
         .applies = tunesTogether},
        {.handle = keys::tuning::score,
         .label = Text::tr("Score"),
         .help = Text::tr("What a trial maximises."),
         .choices = {{"loss", Text::tr("5 − validation loss"), TuningScore::Loss},
                     {"diff", Text::tr("The drop in validation loss"), TuningScore::Diff}},
         .fallback = "loss",
         .applies = tunesTogether},
    };
}

std::vector<Option> sharingOptions() {
    std::vector<Option> options = {
        {.handle = keys::tuning::sharing,
         .label = Text::tr("Use of the others' vectors"),
         .help = Text::tr("As a prior that the client's own trials confirm or overrule; or, as published, "
                          "in turns, with the given chance of an own draw at iteration t."),
         .choices = {{"prior", Text::tr("As a prior"), Sharing::Prior},
                     {"1-1/t^2", Text::tr("In turns, 1 − 1/t²"), Sharing::InverseSquare},
                     {"1-1/sqrt(t)", Text::tr("In turns, 1 − 1/√t"), Sharing::InverseRoot}},
         .fallback = "prior"},
        {.handle = keys::tuning::featureSeed,
         .label = Text::tr("Feature seed"),
         .help = Text::tr("Decides the random features that all clients share."),
         .range = Range::atLeast(0),
         .fallback = 0},
        {.handle = keys::tuning::features,
         .label = Text::tr("Shared features"),
         .help = Text::tr("The length of each client's vector."),
         .range = Range::between(1, 5000),
         .fallback = 300},
        {.handle = keys::tuning::featureLength,
         .label = Text::tr("Shared length scale"),
         .help = Text::tr("How smooth a client's vector takes its scores to be, in a space of width 1."),
         .range = Range::between(1e-3, 1e3),
         .fallback = 0.3},
        {.handle = keys::tuning::featureVariance,
         .label = Text::tr("Shared variance"),
         .help = Text::tr("The squared length of the features of any point."),
         .range = Range::between(1e-6, 1e6),
         .fallback = 1},
        {.handle = keys::tuning::featureNoise,
         .label = Text::tr("Shared noise"),
         .help = Text::tr("The variance of the noise that a client's vector allows its scores."),
         .range = Range::between(1e-9, 1e3),
         .fallback = 0.01},
    };
    for (Option& option : options) {
        option.applies = tunesTogether;
    }
    return options;
}

std::vector<Option> samplerOptions() {
    std::vector<Option> options = {
        {.handle = keys::tuning::initialPoints,
         .label = Text::tr("First points"),
         .help = Text::tr("Trials before a client has a model of its own: random ones, or for a newcomer with a prior, "
                          "the others' favourites."),
         .range = Range::between(1, 100),
         .fallback = 3},
        {.handle = keys::tuning::ownFeatures,
         .label = Text::tr("Own features"),
         .help = Text::tr("Random features in a draw from a client's own Gaussian process."),
         .range = Range::between(1, 5000),
         .fallback = 200},
        {.handle = keys::tuning::length,
         .label = Text::tr("Own length scale"),
         .help = Text::tr("Of the client's own process, until it is first refitted."),
         .range = Range::between(1e-3, 1e3),
         .fallback = 0.3},
        {.handle = keys::tuning::variance,
         .label = Text::tr("Own variance"),
         .help = Text::tr("Of the client's own process, until it is first refitted."),
         .range = Range::between(1e-6, 1e6),
         .fallback = 1},
        {.handle = keys::tuning::noise,
         .label = Text::tr("Own noise"),
         .help = Text::tr("Of the client's own process, until it is first refitted."),
         .range = Range::between(1e-9, 1e3),
         .fallback = 1e-3},
        {.handle = keys::tuning::exploration,
         .label = Text::tr("Exploration"),
         .help = Text::tr("Multiplies how far an own draw strays from the mean. 1 is plain Thompson sampling."),
         .range = Range::between(0, 10),
         .fallback = 0.5},
        {.handle = keys::tuning::refitEvery,
         .label = Text::tr("Refit interval"),
         .help = Text::tr("Iterations between fits of those three by marginal likelihood. 0 never fits them."),
         .range = Range::between(0, 1000),
         .fallback = 1},
        {.handle = keys::tuning::candidates,
         .label = Text::tr("Candidates"),
         .help = Text::tr("Random points at which a draw is compared, before the best is refined."),
         .range = Range::between(1, 1e6),
         .fallback = 2000},
    };
    for (Option& option : options) {
        option.applies = tunesAtAll;
    }
    return options;
}

} // namespace

Section tuningSection() {
    Section section{"tuning", Text::tr("Tuning"), {}, "ensemble"};
    for (const auto& group : {phaseOptions(), sharingOptions(), samplerOptions()}) {
        section.options.insert(section.options.end(), group.begin(), group.end());
    }
    return section;
}

} // namespace paceline
