#pragma once

#include "data/prepare/dataset.h"
#include "learning/job/trainer.h"

namespace paceline {

class Ranks;

/// Rounds of the built-in clients, whose updates the algorithm's file combines. Only rank 0 starts its Python.
std::unique_ptr<Trainer> makeTrainerWithOwnAggregation(const Experiment& experiment, const Dataset& data, Ranks& ranks);

} // namespace paceline
