#pragma once

#include "transport/ranks.h"

namespace paceline {

/// Makes this process one of the ranks that mpiexec or srun started. Throws Error.
Ranks& joinRanks();

/// On any rank but 0: waits until rank 0 has left, or is lost.
void awaitEndOfRun();

/// The last thing that a rank does. If one is lost, it does not return but ends them all with status 1.
void leaveRanks();

} // namespace paceline
