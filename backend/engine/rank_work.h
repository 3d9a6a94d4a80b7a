#pragma once

#include "engine/methods.h"

// A run on several ranks. Rank 0 runs it as usual, and the others follow.
namespace paceline {

/// All that any other rank does. Rank 0 gets to hear of a failure.
void followRankZero(Ranks& ranks);

/// For reading the data.
Peers ranksAsPeers(Ranks& ranks);

// The first and the last step of prepareRun(). With one rank they do nothing.
void announceToRanks(const Experiment& experiment, Ranks& ranks);
void requireSameData(const Dataset& data, Ranks& ranks);

} // namespace paceline
