#include "experiment/study_parts.h"

#include "experiment/method.h"

namespace paceline {

Experiment withStudyParts(const Experiment& study, const std::vector<Variant>& variants, const Grid& grid) {
    Experiment result = Experiment().with(study.given());
    for (const Variant& variant : variants) {
        result.addVariant(variant);
    }
    for (const auto& [key, values] : grid) {
        result.addGridAxis(key, values);
    }
    return result;
}

Experiment firstRunOf(const Experiment& study, const Variant* variant) {
    Experiment run = variant != nullptr ? study.with(variant->values) : study;
    for (const auto& [key, values] : study.grid()) {
        run.set(key, values.front());
    }
    if (study.has(keys::study::seeds) && !study[keys::study::seeds].empty() && !methodOf(run).runsCommand) {
        run.set(keys::seed, study[keys::study::seeds].front());
    }
    run.dropStudy();
    return run;
}

std::vector<Experiment> typicalRunsOf(const Experiment& study) {
    std::vector<Experiment> runs;
    runs.reserve(study.variants().size() + 1);
    for (const Variant& variant : study.variants()) {
        runs.push_back(firstRunOf(study, &variant));
    }
    if (runs.empty()) {
        runs.push_back(firstRunOf(study, nullptr));
    }
    constexpr std::size_t mostValues = 12;
    for (const auto& [key, values] : study.grid()) {
        for (std::size_t place = 1; place < std::min(values.size(), mostValues); ++place) {
            runs.push_back(runs.front().with({{key, values[place]}}));
        }
    }
    return runs;
}

} // namespace paceline
