#pragma once

#include "experiment/experiment.h"

// Conditions that the federated options share.
namespace paceline {

bool hasRounds(const Experiment& experiment);
/// The number of such clients is known only once the data has been read.
bool hasClientsInData(const Experiment& experiment);

} // namespace paceline
