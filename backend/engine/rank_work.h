#pragma once

#include "engine/methods.h"

// A run on several ranks. Rank 0 runs it as usual, and the others follow.
namespace paceline {

/// All that any other rank does. Rank 0 gets to hear of a failure.
void followRankZero();

/// For reading the data.
Peers ranksAsPeers();

// The first and the last step of prepareRun(). With one rank they do nothing.
void announceToRanks(const Experiment& experiment);
void requireSameData(const Dataset& data);

} // namespace paceline
