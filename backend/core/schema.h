#pragma once

#include "core/option.h"

#include <string_view>
#include <vector>

namespace paceline {

/// One table of an experiment file. The top level has an empty name.
struct Section {
    std::string name;
    Text title;
    std::vector<Option> options;
};

/// Every option, in the order that forms and files show them.
const std::vector<Section>& schema();

/// Null for an unknown key.
const Option* findOption(std::string_view key);
/// Throws InputError, with a suggestion, for an unknown key.
const Option& optionFor(std::string_view key);

} // namespace paceline
