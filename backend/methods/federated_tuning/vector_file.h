#pragma once

#include "learning/search/thompson_sampler.h"

// The clients' shared vectors as a JSON file, with the space and the features that give them their meaning.
namespace paceline {

void saveVectors(const Path& folder, const SharedVectors& vectors, const Experiment& experiment);

/// Reads tuning.vectors. Throws InputError if they were made for another space or other features.
SharedVectors loadVectors(const Experiment& experiment);

} // namespace paceline
