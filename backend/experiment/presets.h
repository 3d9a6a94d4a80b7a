#pragma once

#include "experiment/experiment.h"

#include <string>
#include <vector>

namespace paceline {

/// A built-in experiment. Its settings are in resources/presets/NAME.toml.
struct Preset {
    std::string name;
    Text title;
    Text summary;
    /// The heading that it stands under on the start page.
    Text group;
    /// Whether it needs the user's own copy of a data set, which its data.origin says where to get.
    bool needsData = false;
    /// Whether the start page shows it as a card.
    bool featured = true;

    [[nodiscard]] Path file() const;
    [[nodiscard]] Experiment load() const;
};

const std::vector<Preset>& presets();

/// The file that `fileOrPreset` stands for. Throws InputError, with a suggestion, if it is neither.
Path findExperimentFile(const std::string& fileOrPreset);

} // namespace paceline
