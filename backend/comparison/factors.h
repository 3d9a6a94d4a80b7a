#pragma once

#include "comparison/field_labels.h"
#include "comparison/main_results.h"

#include <unordered_map>

namespace paceline {

// The settings that tell runs apart, other than their seeds.

/// A run's variant, as in "top-1, threads=2", taken apart.
struct VariantParts {
    /// Empty unless the study has named variants.
    std::string name;
    /// Of the grid, or of the search space.
    Strings keys;

    explicit VariantParts(const RunRecord& run);
};

/// Whether the run is called as its study has called it.
bool hasStudysName(const RunRecord& run);

/// A setting, or any other field, with the values that it takes.
struct Factor {
    std::string key;
    /// In the study's order, or else numbers ascending and texts as they come. A study's may have no run.
    std::vector<FieldValue> levels;
    std::unordered_map<RunId, int> levelOfRun;

    Factor(std::string name, const RunSet& runs, const Experiment& study = {});

    [[nodiscard]] int levelOf(const RunRecord& run) const { return levelOfRun.at(run.id); }
    /// Whether every level is a number, or missing.
    [[nodiscard]] bool isNumeric() const;
    [[nodiscard]] Text valueLabel(int level) const;
    /// See labelOfSetting().
    [[nodiscard]] Text settingLabel(int level) const;
};
using Factors = std::vector<Factor>;

/// The settings, other than the name, in which the runs are not all alike. Those that some runs merely lack come last.
Strings differingSettings(const RunSet& runs);

/// Whether the key only tells repeats of one experiment apart.
bool isSeedKey(const std::string& key);

/// What the runs' studies vary, and any further settings that it takes until only seeds differ. One that follows from
/// another, as an optimiser's options do from its kind, is left out. `study` gives the order of levels.
Factors factorsOf(const RunSet& runs, const Experiment& study = {});

/// Those of the `candidates` that part runs which `given`, and the candidates before them, leave together.
Factors factorsBeyond(const Factors& given, const Factors& candidates, const RunSet& runs);

struct RunGroup {
    /// One for each factor.
    std::vector<int> levels;
    RunSet runs;
};

/// The runs that agree in all the factors, in the order of their levels.
std::vector<RunGroup> groupBy(const Factors& factors, const RunSet& runs);

/// As in "FedAvg, Momentum = 0.9". Empty if there are no factors.
Text labelOfGroup(const Factors& factors, const RunRecord& member);

} // namespace paceline
