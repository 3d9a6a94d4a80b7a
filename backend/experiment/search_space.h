#pragma once

#include "experiment/experiment.h"

#include <span>

// What the tuners search: some options, each with a range or a list of values, and mapped to [0, 1].
namespace paceline {

/// Reads [{ key = "optimizer.lr", low = 1e-4, high = 1, log = true }, …] as TOML or JSON.
/// Throws InputError, naming the key, for an option that is not numeric or a range that is empty or out of bounds.
SearchSpace parseSearchSpace(std::string_view text);
std::string formatSearchSpace(const SearchSpace& space);
Json searchSpaceToJson(const SearchSpace& space);

/// Whether tuning the option would make a difference to `experiment`, with which it then goes as a dimension.
bool isTunable(const Option& option, const Experiment& experiment);

/// The options' values at a point of the unit cube.
Values valuesAt(const SearchSpace& space, std::span<const double> point);
/// Where an experiment's values lie in the unit cube.
std::vector<double> pointOf(const SearchSpace& space, const Experiment& experiment);
/// By key.
Json valuesToJson(const Values& values);

} // namespace paceline
