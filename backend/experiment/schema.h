#pragma once

#include "experiment/option.h"

#include <map>

#include <string_view>
#include <vector>

namespace paceline {

/// One table of an experiment file. The top level has an empty name.
struct Section {
    std::string name;
    Text title;
    std::vector<Option> options;
    /// For a method's own: the table that it comes after. Empty puts it with the other methods', before [model].
    std::string after;
};

/// How a method or an algorithm changes options that it shares with others, by their keys.
struct Overrides {
    std::map<std::string_view, Default> defaults;
    /// In place of the option's own condition.
    std::map<std::string_view, Condition> applies;
    /// Beside the option's own check.
    std::map<std::string_view, std::function<Text(const Experiment&)>> checks;

    /// Has them hold in `section` for the experiments that `isChosen` holds for.
    void applyTo(Section& section, const Condition& isChosen) const;
};

/// Every option, in the order that forms and files show them.
const std::vector<Section>& schema();
/// Keys of stored runs and files that have no effect. They are read and written, but never offered.
const std::vector<Option>& retiredOptions();

/// Null for an unknown key.
const Option* findOption(std::string_view key);
/// Throws InputError, with a suggestion, for an unknown key.
const Option& optionFor(std::string_view key);

} // namespace paceline
