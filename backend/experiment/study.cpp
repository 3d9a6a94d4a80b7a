#include "experiment/study.h"

#include "base/error.h"
#include "experiment/method.h"
#include "experiment/parameters.h"
#include "experiment/search_space.h"
#include "methods/federated_tuning/description/keys.h"

#include <algorithm>

namespace paceline {
namespace {

Integers seedsOf(const Experiment& study) {
    return study.has(keys::study::seeds) ? study[keys::study::seeds] : Integers();
}

std::string extended(const std::string& label, std::string_view separator, const std::string& part) {
    return label.empty() || part.empty() ? label + part : label + std::string(separator) + part;
}

std::vector<StudyRun> variantsOf(const Experiment& study) {
    Experiment base = study;
    base.dropStudy();
    std::vector<StudyRun> runs;
    for (const Variant& variant : study.variants()) {
        runs.emplace_back(variant.name, base.with(variant.values));
    }
    if (runs.empty()) {
        runs.emplace_back("", base);
    }
    return runs;
}

std::vector<StudyRun> crossed(const std::vector<StudyRun>& runs, const std::string& key,
                              const std::vector<Value>& values) {
    std::vector<StudyRun> result;
    for (const StudyRun& run : runs) {
        for (const Value& value : values) {
            result.push_back({key == "seed" ? run.variant : extended(run.variant, ", ", key + "=" + formatValue(value)),
                              run.experiment});
            result.back().experiment.set(key, value);
            if (key == "seed" && methodOf(run.experiment).runsCommand) {
                result.back().experiment.set("params.seed", value); // A script sees only its parameters.
            }
        }
    }
    return result;
}

} // namespace

double countRuns(const Experiment& experiment) {
    if (experiment.has(keys::study::tune)) {
        return experiment.number(keys::study::tune);
    }
    double count = std::max<double>(experiment.variants().size(), 1) * std::max<double>(seedsOf(experiment).size(), 1);
    for (const auto& [key, values] : experiment.grid()) {
        count *= static_cast<double>(values.size());
    }
    return count;
}

std::vector<StudyRun> expandStudy(const Experiment& study) {
    if (countRuns(study) > mostStudyRuns) {
        throw InputError(
            Text::tr("The study has %1 runs; the limit is %2.").arg(formatValue(countRuns(study))).arg(mostStudyRuns));
    }
    std::vector<StudyRun> points = variantsOf(study);
    if (study.has(keys::study::tune)) {
        // Each gets its settings when it starts. Until then, a command needs some value for each parameter.
        const SearchSpace space = study[keys::tuning::space];
        for (const auto& [key, value] : valuesAt(space, std::vector(space.size(), 0.5))) {
            if (isParameter(key)) {
                points.front().experiment.set(key, value);
            }
        }
        points.resize(study[keys::study::tune], StudyRun(points.front()));
        return points;
    }
    for (const auto& [key, values] : study.grid()) {
        points = crossed(points, key, values);
    }
    std::vector<StudyRun> runs = seedsOf(study).empty() ? points : std::vector<StudyRun>();
    for (const std::int64_t seed : seedsOf(study)) {
        std::ranges::move(crossed(points, "seed", {seed}), std::back_inserter(runs));
    }
    const bool seedVaries = seedsOf(study).size() > 1 || study.grid().contains("seed");
    for (auto& [variant, experiment] : runs) {
        const std::string seed = seedVaries ? "seed=" + experiment.text(keys::seed) : "";
        if (const std::string label = extended(variant, ", ", seed); !label.empty()) {
            experiment.set(keys::name, extended(study[keys::name], ": ", label));
        }
    }
    return runs;
}

StudyRun tunedRun(const Experiment& study, const Values& values) {
    StudyRun run{"", study.with(values)};
    for (const auto& [key, value] : values) {
        run.variant = extended(run.variant, ", ", key + "=" + formatValue(value));
    }
    run.experiment.dropStudy();
    run.experiment.set(keys::name, extended(study[keys::name], ": ", run.variant));
    return run;
}

} // namespace paceline
